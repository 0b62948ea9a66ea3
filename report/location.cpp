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

}  // namespace wolfev
