#include "model/project.hpp"

namespace wolfev {

const EventFile* Project::common_file() const {
  if (!files.empty() && !files.front().map) return &files.front();
  return surrounding_events ? &*surrounding_events : nullptr;
}

std::vector<ScriptRef> Project::scripts() const {
  std::vector<ScriptRef> all;
  for (const EventFile& file : files) {
    const std::vector<ScriptRef> some = scripts_of(file);
    all.insert(all.end(), some.begin(), some.end());
  }
  return all;
}

}  // namespace wolfev
