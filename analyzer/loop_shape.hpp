#pragma once

#include <optional>

#include "analyzer/script_facts.hpp"

// Where things stand within a regular loop, which decides the rewrites that apply to it.

namespace wolfev {

/// Whether only blanks and comments stand from `line` to the end of the body that it is in.
bool only_filler_from(const ScriptFacts& script, Line line);

/// If `line` is the last command in the only arm of a condition that stands directly in the loop:
/// that arm. The rest of the body could then be its else.
std::optional<Line> arm_ended_by(const ScriptFacts& script, const Loop& loop, Line line);

/// For each line, and one past the last: whether the event ends from there with nothing more done.
std::vector<bool> lines_that_only_end(const ScriptFacts& script);

/// For each loop, what a jump to a new label just after its end would pass.
std::vector<ScanPrices::LabelSearch> searches_past_loops(const ScriptFacts& script);

}  // namespace wolfev
