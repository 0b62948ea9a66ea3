#include "model/event_file.hpp"

namespace wolfev {

std::string ScriptRef::event_name() const {
  return decode(common_event != nullptr ? common_event->name : map_event->name, file->encoding);
}

std::optional<std::size_t> ScriptRef::file_line(Line line) const {
  if (line >= script->file_lines.size()) return std::nullopt;
  return script->file_lines[line];
}

Message title_of(const ScriptRef& script) {
  const std::int32_t id = script.event_id();
  if (script.file->format == EventFormat::event_code) return message("Block {}", "ブロック{}", id);
  const std::string name = script.event_name();
  const Message quoted = name.empty() ? Message() : message(" \"{}\"", "「{}」", name);
  if (!script.page) return message("Common {}{}", "コモン{}{}", id, quoted);
  return message("Event {}{}, page {}", "マップEv{}{} ページ{}", id, quoted, *script.page);
}

std::vector<ScriptRef> scripts_of(const EventFile& file) {
  std::vector<ScriptRef> scripts;
  scripts.reserve(file.common_events.size());
  for (const CommonEvent& event : file.common_events) {
    scripts.push_back({.file = &file, .script = &event.script, .common_event = &event});
  }
  if (!file.map) return scripts;
  for (const MapEvent& event : file.map->events) {
    std::size_t number = 0;
    for (const Page& page : event.pages) {
      scripts.push_back(
          {.file = &file, .script = &page.script, .map_event = &event, .page = ++number});
    }
  }
  return scripts;
}

}  // namespace wolfev
