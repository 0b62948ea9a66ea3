#include "analyzer/line_costs.hpp"

#include "model/views/database_access.hpp"

namespace wolfev {

std::vector<Cost> own_line_costs(const ProjectFacts& facts, const ScriptFacts& script) {
  const CommandCosts prices = facts.costs_in(script);
  std::vector<Cost> costs(script.lines().size());
  for (Line line = 0; line < costs.size(); ++line) costs[line] = prices.of(line);
  for (const Loop& loop : script.loops().all) {
    const LoopScans scans = script.scans_of(loop);
    if (scans.repeat) costs[*loop.end] += scans.repeat->cost;
    if (scans.skip && loop.is_disabled()) costs[loop.start] += scans.skip->cost;
    // A break happens once at most, however often its line could be reached.
    for (const LoopScans::Exit& exit : scans.breaks) {
      if (exit.out)
        costs[loop.start] += exit.out->cost * (1.0 / static_cast<double>(scans.breaks.size()));
    }
  }
  for (const auto& [line, search] : jump_searches(facts, script)) costs[line] += search.cost;
  for (const Line line : script.lines_with(Code::database)) {
    const DatabaseAccess access = DatabaseAccess::of(script.lines()[line]);
    costs[line] = prices.database(access, facts.database_keys().cells_reset_by(access));
  }
  return costs;
}

std::vector<Cost> line_costs(const ProjectFacts& facts, const ScriptFacts& script) {
  const CommandCosts prices = facts.costs_in(script);
  std::vector<Cost> costs = own_line_costs(facts, script);
  for (const CallSite& site : facts.calls().sites_in(facts.index_of(script))) {
    const std::optional<EventIndex> callee = site.only_callee();
    if (callee && !site.reserves) costs[site.line] += prices.callee(facts[*callee].ref(), false);
  }
  return costs;
}

std::vector<JumpSearch> jump_searches(const ProjectFacts& facts, const ScriptFacts& script) {
  std::vector<JumpSearch> searches;
  // Without a graph, there can be too many labels to try for each jump.
  if (script.lines_with(Code::jump).empty() || script.control_flow() == nullptr) return searches;
  const CommandCosts prices = facts.costs_in(script);
  const Landmarks& landmarks = script.landmarks();
  const std::vector<Cost> costs = prices.label_searches(landmarks);
  for (const Line line : script.lines_with(Code::jump)) {
    const auto labels = landmarks.candidates(line);
    if (labels.empty() || !prices.searches(line, landmarks)) continue;
    const auto nearest = static_cast<std::size_t>(labels.front() - landmarks.labels().data());
    searches.push_back({line, {labels.front()->line, costs[nearest]}});
  }
  return searches;
}

}  // namespace wolfev
