#pragma once

#include <vector>

#include "analyzer/project_facts.hpp"

namespace wolfev {

/// The variables that decide whether an event starts: for a page, those of the later pages too,
/// since one of them can take its place. Own self variables are given as the event would write
/// them.
std::vector<std::int32_t> start_variables(const ProjectFacts& facts, EventIndex event);

/// Whether nothing in the event or its callees can change whether it starts again.
bool cannot_stop(const ProjectFacts& facts, EventIndex event);

/// The lines after which their own path is not taken again until something else changes: the event
/// erases itself, or sets a constant that fails its start condition, or the condition that led
/// there. That is how authors write what must happen once.
std::vector<Line> latches_in(const ProjectFacts& facts, EventIndex event);

}  // namespace wolfev
