#include "driver/inspection.hpp"

#include "analyzer/lint.hpp"
#include "driver/lint.hpp"
#include "driver/profile_file.hpp"

namespace wolfev {

Inspection::Inspection(const Input& input) : loaded_(load(input)) {
  for (const Project& project : loaded_.projects) {
    const ProjectFacts& facts = facts_.emplace_back(project, profile_for(project, warnings_));
    lint_project(facts, Tempo(facts), settings_for(project, {}, true, warnings_), findings_);
    for (const ScriptFacts& script : facts.own_scripts()) events_.push_back({&facts, &script});
  }
  rank(findings_);
}

}  // namespace wolfev
