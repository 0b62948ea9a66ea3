#pragma once

#include <vector>

#include "analyzer/project_facts.hpp"

namespace wolfev {

/// Where an event's time goes, for drawing beside its lines.
struct HeatMap {
  /// The engine's search from a line down to the end of its loop.
  struct Arrow {
    Line from = 0;
    Line to = 0;
    Cost cost;
  };

  /// What each line costs when it runs. Unlike `line_costs`, a scan counts on the line that makes
  /// it.
  std::vector<Cost> costs;
  std::vector<Arrow> arrows;

  static HeatMap of(const ProjectFacts& facts, const ScriptFacts& script);
  /// From 0 to 1, and the same in every event: each third is ten times the cost.
  static double heat_of(Cost cost);
};

}  // namespace wolfev
