#include "optimizer/estimate.hpp"

#include "analyzer/line_costs.hpp"
#include "analyzer/rhythm.hpp"

namespace wolfev::opt {
namespace {

/// Whether the loop is all that a test of its count holds.
bool is_guarded(std::span<const Command> lines, const Loop& loop) {
  if (loop.start < 2 || lines[loop.start - 2].code() != Code::number_condition) return false;
  const NumberCondition test = NumberCondition::of(lines[loop.start - 2]);
  Line next = *loop.end + 1;
  if (next < lines.size() && lines[next].code() == Code::blank) ++next;
  return test.tests.size() == 1 && test.tests[0].left == loop.count && next < lines.size() &&
         lines[next].code() == Code::branch_end;
}

}  // namespace

Estimate estimate(const Unit& unit, const Script& lines, std::span<const Estimate> callees) {
  const ProjectFacts& facts = *unit.game->facts;
  ScriptRef draft = unit.script;
  draft.script = &lines;
  const ScriptFacts script(facts.project(), draft, facts.profile());
  const Rhythm rhythm(script, facts.fast_path(), std::vector(script.lines().size(), Delay::none));
  std::vector<Cost> costs = own_line_costs(facts, script);
  std::vector<double> weights(costs.size(), 1);
  for (const Loop& loop : script.loops().all) {
    if (!loop.count || loop.count->constant() || !loop.end) continue;
    if (!is_guarded(script.lines(), loop)) {
      costs[loop.start] += unit.scans().skip_loop(*loop.end - loop.start) * chance_of_zero;
      continue;
    }
    // The test does not halve how often the loop runs.
    for (Line line = loop.start; line <= *loop.end; ++line) weights[line] *= 2;
  }
  Estimate sum;
  for (Line line = 0; line < costs.size(); ++line) {
    const double runs = script.can_run(line) ? rhythm.at(line).runs() * weights[line] : 0;
    sum.own += costs[line].units * runs;
    const Unit* callee = unit.callee_of(script.lines()[line]);
    // Within a recursion, the cost would grow with each round.
    if (callee != nullptr && !facts.calls().is_recursive(unit.index, callee->index))
      sum.callees += callees[callee->index].total() * runs;
  }
  return sum;
}

}  // namespace wolfev::opt
