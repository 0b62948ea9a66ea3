#pragma once

#include <vector>

#include "analyzer/project_facts.hpp"

namespace wolfev {

/// What a line costs each time that it runs, with the scan that it makes but without its callee.
std::vector<Cost> line_costs(const ProjectFacts& facts, const ScriptFacts& script);

/// The same for a script that is not in the project, so without what entering a callee costs.
std::vector<Cost> own_line_costs(const ProjectFacts& facts, const ScriptFacts& script);

struct JumpSearch {
  Line jump = 0;
  /// From the top of the event to the nearest label that the jump can reach.
  Scan search;
};

/// For each jump that searches for its label on this engine.
std::vector<JumpSearch> jump_searches(const ProjectFacts& facts, const ScriptFacts& script);

}  // namespace wolfev
