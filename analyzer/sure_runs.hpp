#pragma once

#include <vector>

#include "analyzer/tempo.hpp"

namespace wolfev {

/// For each line, how often it is certain to run in one tick of its clock, with no wait in between.
/// That is 0 behind a branch, an exit, or a count that is not known. An endless loop that waits is
/// taken to be running.
std::vector<double> sure_runs(const ProjectFacts& facts, const Tempo& tempo, EventIndex event);

}  // namespace wolfev
