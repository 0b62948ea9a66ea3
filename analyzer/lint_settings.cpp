#include "analyzer/lint_settings.hpp"

#include <algorithm>

#include "model/ascii.hpp"

namespace wolfev {

bool IgnoreEntry::covers(const ScriptRef& script) const {
  if (is_map != (script.map_event != nullptr)) return false;
  if (is_map) return map_key(text) == map_key(script.file->path);
  const std::int32_t id = script.event_id();
  return (ids && id >= ids->first && id <= ids->second) || text == script.event_name();
}

bool LintSettings::ignores(const ScriptRef& script) const {
  return std::ranges::any_of(ignored,
                             [&](const IgnoreEntry& entry) { return entry.covers(script); });
}

std::string map_key(std::string_view path) {
  std::string name = to_lower(path.substr(path.find_last_of("/\\") + 1));
  for (const std::string_view extension : {".auto.txt", ".mps"}) {
    if (name.ends_with(extension)) name.resize(name.size() - extension.size());
  }
  return name;
}

}  // namespace wolfev
