#include "optimizer/estimate.hpp"

#include "analyzer/line_costs.hpp"
#include "analyzer/rhythm.hpp"

namespace wolfev::opt {

double estimate(const Unit& unit, const Script& lines, std::span<const double> callees) {
  const ProjectFacts& facts = *unit.game->facts;
  ScriptRef draft = unit.script;
  draft.script = &lines;
  const ScriptFacts script(facts.project(), draft, facts.profile());
  const Rhythm rhythm(script, facts.fast_path(), std::vector(script.lines().size(), Delay::none));
  const std::vector<Cost> costs = own_line_costs(facts, script);
  double total = 0;
  for (Line line = 0; line < costs.size(); ++line) {
    const Unit* callee = unit.callee_of(script.lines()[line]);
    const double each = costs[line].units + (callee != nullptr ? callees[callee->index] : 0);
    if (script.can_run(line)) total += each * rhythm.at(line).runs();
  }
  return total;
}

}  // namespace wolfev::opt
