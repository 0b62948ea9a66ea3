#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "analyzer/cost.hpp"
#include "analyzer/loop_scans.hpp"
#include "analyzer/loop_weights.hpp"
#include "model/project.hpp"

namespace wolfev {

/// Most serious first.
enum class Level : std::uint8_t { error, warning, note };

inline constexpr std::array<std::string_view, 3> level_names{"error", "warning", "note"};

constexpr std::string_view name_of(Level level) {
  return level_names[static_cast<std::size_t>(level)];
}

/// Time that a line spends on something avoidable.
struct Waste {
  Cost each;
  /// In one run of its event.
  Times times;
  /// The line whose clock and chance it shares.
  Line paced_by = 0;
  /// The lines that it scans, if that is where the time goes.
  std::size_t scan = 0;

  static Waste of(const Scan& scan, Times times, Line paced_by) {
    return {scan.cost, times, paced_by, scan.lines};
  }
  Cost total() const { return each * times.count; }
};

/// Why a waste happens every frame, and what it then comes to.
struct Heat {
  Cost per_frame;
  /// From the event that sets the pace to the finding's own, with `left_out` after the first.
  std::vector<ScriptRef> chain;
  std::size_t left_out = 0;
  /// The pace is that of a loop that waits, and not of a trigger.
  bool from_loop = false;
};

struct Finding {
  Line line = 0;
  /// Other lines that the message speaks of.
  std::vector<Line> related;
  Message message;
  Message help;
  std::optional<Waste> waste;
  /// A rule sets this only for a lesser case: a finding is never more serious than its rule.
  Level level = Level::error;

  // A rule leaves these to the linter.
  std::optional<Heat> heat;
  std::string_view rule;
  const Project* project = nullptr;
  ScriptRef script;
};

}  // namespace wolfev
