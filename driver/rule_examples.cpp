#include "driver/rule_examples.hpp"

#include <algorithm>

#include "parser/event_file.hpp"
#include "parser/text/event_code.hpp"

namespace wolfev {
namespace {

std::string as_record(std::string_view event) {
  if (event.find(text::block_start) != std::string_view::npos) return std::string(event) + '\n';
  const std::size_t code = event.find('[');
  return fmt::format("{}{}\n{}\n[0][0,0]<0>()()\n{}\n", event.substr(0, code), text::block_start,
                     event.substr(code), text::block_end);
}

DatabaseType table(std::string_view name, std::string_view field, std::size_t records) {
  return {.name = name,
          .field_names = {field},
          .fields = {FieldSlot()},
          .record_count = records,
          .numbers_per_record = 1,
          .numbers = std::vector<std::int32_t>(records)};
}

}  // namespace

Project read_example(std::string_view example) {
  std::string commons;
  std::string pages;
  for (int id = 0; !example.empty();) {
    const std::string_view event = example.substr(0, example.find("\n\n"));
    example.remove_prefix(std::min(event.size() + 2, example.size()));
    if (event.starts_with("EVENT_TRIGGER_TYPE")) {
      pages += "EVENT_ID=0\nEVENT_PAGE=0\n" + as_record(event);
    } else {
      commons += fmt::format("COMMON_ID={}\n{}", id++, as_record(event));
    }
  }

  Project project{.engine = Engine::v2, .whole = true};
  const auto add_file = [&](const char* header, const std::string& records) {
    if (records.empty()) return;
    project.files.push_back(
        read_event_file({project.storage->keep_text(header + records)}, *project.storage));
  };
  add_file("[COMMON_EVENT_TEXT_OUTPUT]\n", commons);
  add_file("[EVENTDATA_TEXT_OUTPUT]\n", pages);
  project.databases[DatabaseKind::user].types = {table("Items", "Price", 3)};
  project.databases[DatabaseKind::changeable].types = {table("Party", "HP", 4),
                                                       table("Bullets", "X", 2000)};
  return project;
}

}  // namespace wolfev
