#include "driver/loops.hpp"

#include <deque>
#include <utility>

#include "driver/profile_file.hpp"
#include "report/loops.hpp"

namespace wolfev {

Outcome list_loops(const Input& input, LoopsFormat format, const Style& style) {
  Loaded loaded = load(input);
  std::vector<Diagnostic> warnings;
  std::deque<CostProfile> profiles;
  std::vector<ScriptFacts> scripts;
  for (const Project& project : loaded.projects) {
    const CostProfile& profile = profiles.emplace_back(profile_for(project, warnings));
    for (const ScriptRef& ref : project.scripts()) scripts.emplace_back(project, ref, profile);
  }

  Outcome outcome{.problems = std::move(loaded.problems),
                  .kind = data_if(format == LoopsFormat::json),
                  .warnings = std::move(warnings)};
  if (format == LoopsFormat::json) {
    outcome.output = loops_json(scripts);
  } else if (!loaded.projects.empty()) {
    outcome.output = render_loops(scripts, style);
  }
  return outcome;
}

}  // namespace wolfev
