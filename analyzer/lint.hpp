#pragma once

#include <vector>

#include "analyzer/finding.hpp"
#include "analyzer/lint_settings.hpp"
#include "analyzer/project_facts.hpp"
#include "analyzer/tempo.hpp"

namespace wolfev {

/// Adds what every rule finds, in the order of the files. The project must outlast the findings.
void lint_project(const ProjectFacts& facts, const Tempo& tempo, const LintSettings& settings,
                  std::vector<Finding>& findings);

/// Errors, warnings, notes. Within each: the costliest in a frame, then in a run, then faults.
void rank(std::vector<Finding>& findings);

}  // namespace wolfev
