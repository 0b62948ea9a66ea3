#include "analyzer/lint_settings.hpp"

#include <algorithm>

#include "model/ascii.hpp"

namespace wolfev {

bool LintSettings::ignores(const ScriptRef& script) const {
  const auto lists = [](const std::vector<std::string>& names, auto name) {
    return !names.empty() && std::ranges::find(names, name()) != names.end();
  };
  if (script.map_event != nullptr)
    return lists(ignored_maps, [&] { return map_key(script.file->path); });
  const std::int32_t id = script.event_id();
  return std::ranges::any_of(ignored_ids,
                             [&](auto ids) { return id >= ids.first && id <= ids.second; }) ||
         lists(ignored_names, [&] { return script.event_name(); });
}

std::string map_key(std::string_view path) {
  std::string name = to_lower(path.substr(path.find_last_of("/\\") + 1));
  for (const std::string_view extension : {".auto.txt", ".mps"}) {
    if (name.ends_with(extension)) name.resize(name.size() - extension.size());
  }
  return name;
}

}  // namespace wolfev
