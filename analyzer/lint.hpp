#pragma once

#include <vector>

#include "analyzer/cost_profile.hpp"
#include "analyzer/finding.hpp"

namespace wolfev {

/// Adds what every rule finds in the project, which must outlast the findings.
void lint_project(const Project& project, const CostProfile& profile,
                  std::vector<Finding>& findings);

/// Errors, warnings, notes; within each, the costliest first; then in the order of the files.
void rank(std::vector<Finding>& findings);

}  // namespace wolfev
