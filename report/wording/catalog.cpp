#include "report/wording/catalog.hpp"

#include <algorithm>
#include <vector>

#include "report/wording/text.hpp"

namespace wolfev::wording {
namespace {

template <class Event>
const Event* numbered(const std::vector<Event>& events, std::int32_t id) {
  const auto found = std::ranges::lower_bound(events, id, {}, &Event::id);
  return found != events.end() && found->id == id ? &*found : nullptr;
}

std::optional<std::string_view> stored_name(const Databases& databases, const Catalog::List& list,
                                            std::int32_t number) {
  using enum Catalog::List::Of;
  const DatabaseType* type = databases[list.database].type(list.of == types ? number : list.type);
  if (type == nullptr) return std::nullopt;
  if (list.of == types) return type->name;

  const auto index = static_cast<std::size_t>(number);
  if (list.of == fields) {
    return index < type->field_names.size() ? std::optional(type->field_names[index])
                                            : std::nullopt;
  }
  if (index >= std::max(type->record_count, type->record_names.size())) return std::nullopt;
  return databases.record_name(list.database, list.type, number);
}

}  // namespace

bool Catalog::knows(DatabaseKind database) const {
  // Names are stored apart from values, so a database can have been read without them.
  return std::ranges::any_of(project_.databases[database].types, [](const DatabaseType& type) {
    return !type.name.empty() || !type.field_names.empty() || !type.record_names.empty();
  });
}

std::optional<std::string> Catalog::name_in(const List& list, std::int32_t number) const {
  const std::optional<std::string_view> name = stored_name(project_.databases, list, number);
  if (!name) return std::nullopt;
  return one_line(*name, project_.databases[list.database].encoding);
}

std::optional<std::int32_t> Catalog::number_in(const List& list, const std::string& name) const {
  const auto [entry, is_new] = lists_.try_emplace(list);
  Index& index = entry->second;
  if (is_new) {
    for (std::int32_t number = 0; const auto next = name_in(list, number); ++number) {
      index.try_emplace(*next, number);
    }
  }
  const auto found = index.find(name);
  return found != index.end() ? std::optional(found->second) : std::nullopt;
}

const EventFile* Catalog::callees_of(const ScriptRef& script) const {
  // Blocks of event code are numbered by their place in the text, not as the game numbers them.
  const EventFile* file = script.common_event != nullptr ? script.file : project_.common_file();
  return file != nullptr && file->format != EventFormat::event_code ? file : nullptr;
}

bool Catalog::is_complete(const EventFile& file) const {
  return project_.whole || file.format == EventFormat::common_event_dat;
}

const CommonEvent* Catalog::event_named(const EventFile& file, const std::string& name) const {
  const auto [entry, is_new] = events_.try_emplace(&file);
  Index& index = entry->second;
  if (is_new) {
    for (const CommonEvent& event : file.common_events) {
      index[one_line(event.name, file.encoding)] = event.id;
    }
  }
  const auto found = index.find(name);
  return found != index.end() ? common_event_numbered(file, found->second) : nullptr;
}

const CommonEvent* common_event_numbered(const EventFile& file, std::int32_t id) {
  return numbered(file.common_events, id);
}

const MapEvent* map_event_numbered(const Map& map, std::int32_t id) {
  return numbered(map.events, id);
}

}  // namespace wolfev::wording
