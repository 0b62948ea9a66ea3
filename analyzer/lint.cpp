#include "analyzer/lint.hpp"

#include <algorithm>
#include <limits>

#include "analyzer/rule.hpp"

namespace wolfev {

void lint_project(const Project& project, const CostProfile& profile,
                  std::vector<Finding>& findings) {
  for (const ScriptRef& ref : project.scripts()) {
    const ScriptFacts script(project, ref, profile);
    const auto first = std::ssize(findings);
    for (const Rule* rule : all_rules()) {
      const std::size_t before = findings.size();
      rule->check(script, findings);
      for (Finding& finding : std::span(findings).subspan(before)) {
        finding.rule = rule->name;
        finding.project = &project;
        finding.script = ref;
      }
    }
    std::ranges::stable_sort(findings.begin() + first, findings.end(), {}, &Finding::line);
  }
}

void rank(std::vector<Finding>& findings) {
  std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
    // A fault has no price, and comes before what is merely slow.
    const double cost =
        finding.waste ? finding.waste->total().units : std::numeric_limits<double>::infinity();
    return std::pair(finding.level, -cost);
  });
}

}  // namespace wolfev
