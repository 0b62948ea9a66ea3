#pragma once

#include "analyzer/script_facts.hpp"

namespace wolfev::opt {

/// After a jump into one of its arms, a slow condition runs its else arm too, unless some branch at
/// its indent has run before in this call. Whether that can happen, as far as can be told, at an
/// else arm (`Code::else_arm`) or where one could be added (`Code::branch_end`).
bool can_run_two_arms(const ScriptFacts& script, Code at);

}  // namespace wolfev::opt
