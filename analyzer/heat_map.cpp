#include "analyzer/heat_map.hpp"

#include <algorithm>
#include <cmath>

#include "analyzer/line_costs.hpp"

namespace wolfev {

HeatMap HeatMap::of(const ProjectFacts& facts, const ScriptFacts& script) {
  HeatMap map{line_costs(facts, script)};
  const auto add_arrow = [&](Line from, const Scan& scan) {
    map.arrows.push_back({from, static_cast<Line>(from + scan.lines), scan.cost});
    map.costs[from] += scan.cost;
  };
  const CommandCosts prices = facts.costs_in(script);
  for (const Loop& loop : script.loops().all) {
    const LoopScans scans = script.scans_of(loop);
    map.costs[loop.start] = prices.of(loop.start);
    if (scans.skip && loop.is_disabled()) add_arrow(loop.start, *scans.skip);
    for (const LoopScans::Exit& exit : scans.breaks) {
      if (exit.out) add_arrow(exit.line, *exit.out);
    }
    // A continue scans one way or the other, and shows the costlier.
    for (const LoopScans::Exit& exit : scans.continues) {
      const Cost back = exit.back && !loop.runs_once() ? exit.back->cost : Cost();
      if (exit.out && back < exit.out->cost) {
        add_arrow(exit.line, *exit.out);
      } else {
        map.costs[exit.line] += back;
      }
    }
  }
  return map;
}

double HeatMap::heat_of(Cost cost) {
  return std::min(std::log10(1 + std::max(cost.units, 0.0)) / 3, 1.0);
}

}  // namespace wolfev
