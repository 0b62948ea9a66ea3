#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analyzer/finding.hpp"
#include "analyzer/frame_load.hpp"
#include "report/terminal.hpp"

namespace wolfev {

/// An event's load, with what a frame of its game can hold.
struct FrameShare {
  FrameLoad load;
  Load frame;
};

/// The events that can share a frame, taken together.
struct FrameTotal {
  Load load;
  Load frame;
  std::size_t events = 0;

  double share() const { return load.cost.units / frame.cost.units; }
};

struct LintReport {
  /// Ranked.
  std::vector<Finding> findings;
  /// The costliest first, if a summary was asked for.
  std::optional<std::vector<FrameShare>> summary;
  /// Of the game whose frame is fullest, if the summary has rows.
  std::optional<FrameTotal> total;
  /// Some costs come from `calibrate`.
  bool calibrated = false;
  std::size_t events_read = 0;
  /// How many more findings a baseline holds back.
  std::size_t known = 0;
  bool show_notes = false;

  bool shows(const Finding& finding) const { return show_notes || finding.level != Level::note; }
};

/// Each finding with the lines that it concerns, or else the summary; then a count.
std::string lint_text(const LintReport& report, const Style& style);
/// Notes are always included.
std::string lint_json(const LintReport& report, Language language);
std::string lint_sarif(const LintReport& report, Language language);
/// Workflow commands for GitHub Actions.
std::string lint_github(const LintReport& report, Language language);

/// What a finding costs, and why that is every frame; empty if it has no cost.
Message price_of(const Finding& finding);
Message chain_of(const Finding& finding);
/// The place, message, price and help in one paragraph.
Message paragraph_of(const Finding& finding);

std::string summary_text(const LintReport& report, const Style& style);

}  // namespace wolfev
