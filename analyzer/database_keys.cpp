#include "analyzer/database_keys.hpp"

#include <algorithm>
#include <utility>

namespace wolfev {
namespace {

using Form = DatabaseAccess::Form;

/// From here up, a field number carries into the next record.
constexpr std::int32_t fields_per_record = 100;

void find_field(const Selector& key, DatabasePlace& place) {
  const DatabaseType& table = *place.table;
  // Without its `.dat` file, a type has only names.
  const std::size_t count = table.fields.empty() ? table.field_names.size() : table.fields.size();
  const std::optional<std::int32_t> number = key.number.constant();
  if (!key.name && number.value_or(fields_per_record) >= fields_per_record) return;
  const auto field = static_cast<std::size_t>(
      key.name ? std::ranges::find(table.field_names, *key.name) - table.field_names.begin()
               : *number);
  if (field < count && (!key.name || field < table.field_names.size())) {
    place.field = field;
  } else {
    place.missing = DatabasePlace::Key::field;
  }
}

}  // namespace

DatabasePlace DatabaseKeys::find(const DatabaseAccess& access) const {
  DatabasePlace place{access.database};
  if (access.database > database_kinds.back()) return place;
  const Database& database = project_.databases[access.database];
  const std::optional<std::int32_t> type = access.type.name
                                               ? database.find_type(*access.type.name).value_or(-1)
                                               : access.type.number.constant();
  if (database.types.empty() || !type) return place;
  place.type = *type;
  place.table = database.type(*type);
  if (place.table == nullptr) {
    place.missing = DatabasePlace::Key::type;
    return place;
  }
  if (access.uses_field()) find_field(access.field, place);
  if (access.uses_record() && !place.missing && lacks_record(access, place)) {
    place.missing = DatabasePlace::Key::record;
  }
  return place;
}

bool DatabaseKeys::lacks_record(const DatabaseAccess& access, const DatabasePlace& place) const {
  const DatabaseType& table = *place.table;
  const std::size_t count = table.fields.empty() ? table.record_names.size() : table.record_count;
  const bool can_grow = access.database == DatabaseKind::changeable;
  if (!access.record.name) {
    const std::optional<std::int32_t> number = access.record.number.constant();
    return number && (*number < 0 || (!can_grow && std::cmp_greater_equal(*number, count)));
  }
  const bool names_can_change =
      can_grow && project_.engine == Engine::v3_5 && table.takes_record_names_from_first_string();
  if (names_can_change || (table.fields.empty() && table.record_name_source != 0)) return false;
  const auto [names, is_new] = record_names_.try_emplace(&table);
  for (std::int32_t record = 0; is_new && std::cmp_less(record, count); ++record) {
    names->second.insert(project_.databases.record_name(access.database, place.type, record));
  }
  return !names->second.contains(*access.record.name);
}

std::size_t DatabaseKeys::cells_reset_by(const DatabaseAccess& access) const {
  if (access.form != Form::reset_type && access.form != Form::reset_record) return 0;
  const DatabaseType* table = find(access).table;
  if (table == nullptr) return 0;
  return table->fields.size() * (access.form == Form::reset_type ? table->record_count : 1);
}

void each_database_use(const ScriptFacts& script,
                       const std::function<void(Line, const DatabaseAccess&)>& visit) {
  for (Line line = 0; line < script.lines().size(); ++line) {
    const Effects& effects = script.effects()[line];
    if (!effects.reads_database && !effects.writes_database) continue;
    const Command& command = script.lines()[line];
    if (command.code() == Code::database) visit(line, DatabaseAccess::of(command));
    if (command.code() == Code::set_variable) {
      if (const auto cell = SetVariable::of(command).cell) {
        visit(line, {.type = {cell->type}, .record = {cell->record}, .field = {cell->field}});
      }
    }
    for (const Access& access : effects.accesses) {
      const std::optional<Cell> cell = access.is_direct() ? Cell::at(access.address) : std::nullopt;
      if (!cell || access.in_text) continue;
      visit(line, {cell->database,
                   {{cell->type}},
                   {{cell->record}},
                   {{cell->field}},
                   DatabaseAccess::Form::cell,
                   !access.writes()});
    }
  }
}

}  // namespace wolfev
