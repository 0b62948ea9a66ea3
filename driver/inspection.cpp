#include "driver/inspection.hpp"

#include "analyzer/lint.hpp"
#include "driver/settings_file.hpp"
#include "parser/files.hpp"

namespace wolfev {

Inspection::Inspection(const Input& input) : loaded_(load(input)) {
  for (const Project& project : loaded_.projects) {
    const ProjectFacts& facts = facts_.emplace_back(project, CostProfile::of(project.engine));
    const std::filesystem::path path = settings_path(path_from_utf8(project.folder));
    const LintSettings settings = exists(path) ? read_settings(path) : LintSettings();
    lint_project(facts, Tempo(facts), settings, findings_);
    for (const ScriptFacts& script : facts.own_scripts()) events_.push_back({&facts, &script});
  }
  rank(findings_);
}

}  // namespace wolfev
