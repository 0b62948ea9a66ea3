#include "driver/input.hpp"

#include <utility>

#include "parser/files.hpp"
#include "parser/project.hpp"

namespace wolfev {

Loaded load(const Input& input) {
  Loaded loaded;
  ProjectFinder finder;
  if (input.pasted) finder.add_text(input.paths.at(0), *input.pasted);
  for (const std::string& path : input.paths) {
    try {
      if (!input.pasted) finder.add(path_from_utf8(path));
    } catch (Refusal& refusal) {
      loaded.problems.push_back(std::move(refusal.diagnostic));
    }
  }
  for (const ProjectFiles& files : finder.projects()) {
    Project project = read_project(files, input.text_encoding, loaded.problems);
    if (project.files.empty()) continue;
    project.engine = input.engine.value_or(project.engine);
    project.whole = project.whole || input.whole;
    loaded.projects.push_back(std::move(project));
  }
  return loaded;
}

}  // namespace wolfev
