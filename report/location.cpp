#include "report/location.hpp"

namespace wolfev {

Message title_of(const ScriptRef& script) {
  const std::int32_t id = script.event_id();
  if (script.file->format == EventFormat::event_code) return message("Block {}", "ブロック{}", id);
  const std::string name = script.event_name();
  const Message quoted = name.empty() ? Message() : message(" \"{}\"", "「{}」", name);
  if (!script.page) return message("Common {}{}", "コモン{}{}", id, quoted);
  return message("Event {}{}, page {}", "マップEv{}{} ページ{}", id, quoted, *script.page);
}

Message place_of(const ScriptRef& script, Line line) {
  const std::optional<std::size_t> file_line = script.file_line(line);
  return message("{}, line {} ({}{})", "{} {} 行目（{}{}）", title_of(script), line,
                 script.file->path, file_line ? fmt::format(":{}", *file_line) : "");
}

}  // namespace wolfev
