#pragma once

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

/// Time that a line spends on something avoidable.
struct Waste {
  Cost each;
  Times times;
  /// The lines that it scans, if that is where the time goes.
  std::size_t scan = 0;

  static Waste of(const Scan& scan, Times times) { return {scan.cost, times, scan.lines}; }
  Cost total() const { return each * times.count; }
};

struct Finding {
  Level level = Level::warning;
  Line line = 0;
  /// Other lines that the message speaks of.
  std::vector<Line> related;
  Message message;
  Message help;
  std::optional<Waste> waste;

  // A rule leaves these to the linter.
  std::string_view rule;
  const Project* project = nullptr;
  ScriptRef script;
};

}  // namespace wolfev
