#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "model/encoding.hpp"
#include "model/message.hpp"
#include "runtime/address.hpp"

namespace wolfev {

using wolf::DatabaseKind;

inline constexpr std::array database_kinds{DatabaseKind::changeable, DatabaseKind::system,
                                           DatabaseKind::user};

constexpr Phrase name_of(DatabaseKind kind) {
  constexpr std::array<Phrase, database_kinds.size()> names{{{"changeable database", "可変DB"},
                                                             {"system database", "システムDB"},
                                                             {"user database", "ユーザーDB"}}};
  return names[static_cast<std::size_t>(kind)];
}

/// Where a field's value lies in each record: the nth number or the nth string.
struct FieldSlot {
  bool is_string = false;
  std::size_t index = 0;

  /// From the code that files store, if it is a valid one.
  static std::optional<FieldSlot> from_stored(std::int32_t code);
  std::int32_t stored() const;
  bool operator==(const FieldSlot&) const = default;
};

/// One table (タイプ). The lists of names can be longer or shorter than what they name.
struct DatabaseType {
  std::string_view name;
  std::vector<std::string_view> field_names;
  std::vector<std::int32_t> field_defaults;
  /// The names typed in. Ask `Databases::record_name`, which knows where else names come from.
  std::vector<std::string_view> record_names;
  std::int32_t record_name_source = 0;
  /// Set where the source is a type given by name.
  std::string_view record_name_type;

  std::vector<FieldSlot> fields;
  std::size_t record_count = 0;
  std::size_t numbers_per_record = 0;
  std::size_t strings_per_record = 0;
  std::vector<std::int32_t> numbers;
  std::vector<std::string_view> strings;

  std::int32_t number(std::size_t record, FieldSlot slot) const {
    return numbers[record * numbers_per_record + slot.index];
  }
  std::string_view string(std::size_t record, FieldSlot slot) const {
    return strings[record * strings_per_record + slot.index];
  }

  /// Adds the next field. Fails unless the slot is the next one of its kind.
  [[nodiscard]] bool add_field(std::int32_t stored_slot);
  bool takes_record_names_from_named_type() const;
  bool takes_record_names_from_first_string() const;
};

struct Database {
  Encoding encoding = Encoding::utf8;
  std::vector<DatabaseType> types;

  const DatabaseType* type(std::int32_t number) const;
  /// The first type with that name.
  std::optional<std::int32_t> find_type(std::string_view name) const;
};

/// A game's three databases. One that was not given has no types.
class Databases {
 public:
  Database& operator[](DatabaseKind kind) { return databases_[static_cast<std::size_t>(kind)]; }
  const Database& operator[](DatabaseKind kind) const {
    return databases_[static_cast<std::size_t>(kind)];
  }

  /// The name that the editor shows for a record; empty if there is none.
  std::string_view record_name(DatabaseKind kind, std::int32_t type, std::int32_t record) const;

 private:
  std::array<Database, database_kinds.size()> databases_;
};

}  // namespace wolfev
