#pragma once

#include <string>
#include <vector>

#include "interpreter/run.hpp"
#include "report/terminal.hpp"

namespace wolfev {

inline const std::string& in(const wolf::Words& words, Language language) {
  return language == Language::japanese ? words.japanese : words.english;
}

struct RunReport {
  const Project& project;
  ScriptRef event;
  const RunResult& result;
  /// How much fits in one frame.
  Cost frame;
  /// The costs come from `calibrate`.
  bool calibrated = false;

  /// Of the time that the run's frames offer.
  double share_of_frame(Cost cost) const {
    return cost.units / frame.units / static_cast<double>(std::max<std::int64_t>(result.frames, 1));
  }
};

std::string render_run_text(const RunReport& report, const Style& style);
std::string render_run_json(const RunReport& report, Language language);
/// What stopped the run, and where. Empty if nothing did.
std::string render_fault(const RunReport& report, const Style& style);

/// A profile's totals, costliest first.
struct ProfileTotals {
  struct Event {
    const EventCosts* costs = nullptr;
    /// Its own lines.
    Cost own;
    Cost scans;
    /// With all that it calls.
    Cost total;
  };
  struct Row {
    const EventCosts* event = nullptr;
    Line line = 0;

    const LineCost& cost() const { return event->lines[line]; }
  };

  std::vector<Event> events;
  /// The lines that ran, without each event's last.
  std::vector<Row> lines;

  explicit ProfileTotals(const RunProfile& profile);
};

std::string render_profile(const RunReport& report, const Style& style);
/// One line for each chain of calls, as flame graph tools read them.
std::string render_folded_stacks(const RunProfile& profile, Language language);

}  // namespace wolfev
