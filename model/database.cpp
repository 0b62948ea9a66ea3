#include "model/database.hpp"

#include <algorithm>

namespace wolfev {
namespace {

constexpr std::int32_t first_number_slot = 1000;
constexpr std::int32_t first_string_slot = 2000;
constexpr std::int32_t slots_per_kind = 1000;

// Values of `record_name_source`. Other types are `database * 10000 + type`, and the same with
// `by_name` added.
constexpr std::int32_t typed_in = 0;
constexpr std::int32_t first_string_field = 1;
constexpr std::int32_t previous_type = 2;
constexpr std::int32_t types_per_database = 10'000;
constexpr std::int32_t by_name = 100'000;

std::optional<DatabaseKind> source_database(std::int32_t source) {
  switch (source % by_name / types_per_database) {
    case 1: return DatabaseKind::system;
    case 2: return DatabaseKind::user;
    case 3: return DatabaseKind::changeable;
    default: return std::nullopt;
  }
}

}  // namespace

std::optional<FieldSlot> FieldSlot::from_stored(std::int32_t code) {
  if (code < first_number_slot || code >= first_string_slot + slots_per_kind) return std::nullopt;
  return FieldSlot{code >= first_string_slot, static_cast<std::size_t>(code % slots_per_kind)};
}

std::int32_t FieldSlot::stored() const {
  return (is_string ? first_string_slot : first_number_slot) + static_cast<std::int32_t>(index);
}

bool DatabaseType::add_field(std::int32_t stored_slot) {
  const std::optional<FieldSlot> slot = FieldSlot::from_stored(stored_slot);
  if (!slot) return false;
  std::size_t& count = slot->is_string ? strings_per_record : numbers_per_record;
  if (slot->index != count) return false;
  ++count;
  fields.push_back(*slot);
  return true;
}

bool DatabaseType::takes_record_names_from_named_type() const {
  return record_name_source / by_name == 1 && source_database(record_name_source);
}

bool DatabaseType::takes_record_names_from_first_string() const {
  return record_name_source == first_string_field;
}

const DatabaseType* Database::type(std::int32_t number) const {
  const auto index = static_cast<std::size_t>(number);
  return index < types.size() ? &types[index] : nullptr;
}

std::optional<std::int32_t> Database::find_type(std::string_view name) const {
  const auto found = std::ranges::find(types, name, &DatabaseType::name);
  if (found == types.end()) return std::nullopt;
  return static_cast<std::int32_t>(found - types.begin());
}

std::string_view Databases::record_name(DatabaseKind kind, std::int32_t type,
                                        std::int32_t record) const {
  // Types can name each other in a ring; a real chain is shorter than this.
  constexpr int longest_chain = 300;
  const auto row = static_cast<std::size_t>(record);
  for (int step = 0; step < longest_chain; ++step) {
    const DatabaseType* table = (*this)[kind].type(type);
    if (table == nullptr) break;
    const std::int32_t source = table->record_name_source;
    if (source == typed_in) return row < table->record_names.size() ? table->record_names[row] : "";
    if (source == first_string_field) {
      const bool exists = row < table->record_count && table->strings_per_record > 0;
      return exists ? table->string(row, {.is_string = true}) : "";
    }
    if (source == previous_type) {
      --type;
      continue;
    }
    const std::optional<DatabaseKind> other = source_database(source);
    if (!other) break;
    kind = *other;
    type = table->takes_record_names_from_named_type()
               ? (*this)[kind].find_type(table->record_name_type).value_or(-1)
               : source % types_per_database;
  }
  return {};
}

}  // namespace wolfev
