#include "driver/input.hpp"

#include <utility>

#include "parser/files.hpp"
#include "parser/project.hpp"

namespace wolfev {
namespace {

void load_path(const std::string& path, const Input& input, Loaded& loaded) {
  const std::size_t before = loaded.projects.size() + loaded.problems.size();
  for (const ProjectFiles& files : find_projects(path_from_utf8(path))) {
    Project project = read_project(files, input.text_encoding, loaded.problems);
    if (project.files.empty()) continue;
    project.engine = input.engine.value_or(project.engine);
    project.whole = project.whole || input.whole;
    loaded.projects.push_back(std::move(project));
  }
  if (loaded.projects.size() + loaded.problems.size() > before) return;
  throw Refusal({.problem = message("this folder holds no game and no event file",
                                    "このフォルダには、ゲームもイベントのファイルもありません"),
                 .advice = message("give the folder that holds Editor.exe and Data",
                                   "Editor.exe と Data があるフォルダを指定してください"),
                 .file = path});
}

}  // namespace

Loaded load(const Input& input) {
  Loaded loaded;
  for (const std::string& path : input.paths) {
    try {
      load_path(path, input, loaded);
    } catch (Refusal& refusal) {
      loaded.problems.push_back(std::move(refusal.diagnostic));
    }
  }
  return loaded;
}

}  // namespace wolfev
