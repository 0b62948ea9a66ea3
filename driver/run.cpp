#include "driver/run.hpp"

#include "driver/profile_file.hpp"
#include "report/run.hpp"

namespace wolfev {

Outcome run(const Input& input, const CallOptions& options, bool profiled, RunFormat format,
            const Style& style) {
  const Project project = load_one(input);
  std::vector<Diagnostic> warnings;
  const CostProfile costs = profile_for(project, warnings);
  const Invocation request = invocation_for(project, options);
  const RunResult result =
      run_event(project, costs, request, profiled || format == RunFormat::folded);

  const RunReport report{project, request.event, result,
                         costs[Figure::second] * (1.0 / project.settings.frames_per_second),
                         costs.calibrated};
  Outcome outcome{.faults_found = result.fault.has_value(),
                  .kind = data_if(format != RunFormat::text),
                  .warnings = std::move(warnings)};
  switch (format) {
    case RunFormat::text: outcome.output = render_run_text(report, style); break;
    case RunFormat::json: outcome.output = render_run_json(report, style.language); break;
    case RunFormat::folded:
      outcome.output = render_folded_stacks(*result.profile, style.language);
      outcome.remarks = render_fault(report, {style.language});
  }
  return outcome;
}

}  // namespace wolfev
