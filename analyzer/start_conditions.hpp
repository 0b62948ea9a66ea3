#pragma once

#include <vector>

#include "analyzer/project_facts.hpp"

namespace wolfev {

/// The variables that decide whether an event starts: for a page, those of the later pages too,
/// since one of them can take its place. Own self variables are given as the event would write
/// them.
std::vector<std::int32_t> start_variables(const ProjectFacts& facts, EventIndex event);

/// Whether every run ends its own repeating: it erases itself, or sets a constant that stops it
/// from starting. That is how authors write what must happen once.
bool stops_itself(const ProjectFacts& facts, EventIndex event);

}  // namespace wolfev
