#include "driver/lint.hpp"

#include <utility>

#include "analyzer/lint.hpp"
#include "report/findings_json.hpp"
#include "report/findings_text.hpp"

namespace wolfev {

Outcome lint(const LintRequest& request, const Style& style) {
  Loaded loaded = load(request.input);
  std::vector<Finding> findings;
  for (const Project& project : loaded.projects) {
    lint_project(project, CostProfile::of(project.engine), findings);
  }
  rank(findings);

  Outcome outcome{.problems = std::move(loaded.problems),
                  .faults_found = !findings.empty() && findings.front().level != Level::note,
                  .verbatim = request.format != LintFormat::text};
  if (request.format == LintFormat::json) {
    outcome.output = findings_json(findings, style.language);
  } else if (!loaded.projects.empty()) {
    outcome.output = render_findings(findings, request.show_notes, style);
  }
  return outcome;
}

}  // namespace wolfev
