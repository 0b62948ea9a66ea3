#pragma once

#include <span>
#include <string>

#include "analyzer/script_facts.hpp"
#include "report/terminal.hpp"

namespace wolfev {

/// Each script's loops as a tree, with what each scan costs.
std::string render_loops(std::span<const ScriptFacts> scripts, const Style& style);

std::string loops_json(std::span<const ScriptFacts> scripts);

}  // namespace wolfev
