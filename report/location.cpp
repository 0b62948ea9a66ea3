#include "report/location.hpp"

namespace wolfev {

Message place_of(const ScriptRef& script, Line line) {
  const std::optional<std::size_t> file_line = script.file_line(line);
  return message("{}, line {} ({}{})", "{}の {} 行目（{}{}）", title_of(script), line,
                 script.file->path, file_line ? fmt::format(":{}", *file_line) : "");
}

}  // namespace wolfev
