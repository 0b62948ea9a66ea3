#include "model/views/database_access.hpp"

#include "model/bit_field.hpp"

namespace wolfev {
namespace {

using ValueIndirect = Flag<0>;
using WritesText = Flag<1>;
using AssignmentField = BitField<Assignment, 4, 4>;
using DatabaseField = BitField<DatabaseKind, 8, 4>;
using Reads = Flag<12>;
using TypeNamed = Flag<16>;
using RecordNamed = Flag<17>;
using FieldNamed = Flag<18>;

// Stored in place of a record or field number.
constexpr std::int32_t count = -1;
constexpr std::int32_t reset = -2;
constexpr std::int32_t identify = -3;

DatabaseAccess::Form form_of(std::int32_t record, std::int32_t field, bool reads) {
  using enum DatabaseAccess::Form;
  if (!reads) return record == reset ? reset_type : field == reset ? reset_record : cell;
  if (record == count) return record_count;
  if (record == identify) return field == identify ? identify_type : identify_field;
  if (field == count) return field_count;
  return field == identify ? identify_record : cell;
}

Selector selector(const Command& command, std::size_t position, bool named) {
  Selector result{{command.int_at(position)}};
  if (named) result.name = command.string_at(position + 1);
  return result;
}

}  // namespace

DatabaseAccess DatabaseAccess::of(const Command& command) {
  const std::int32_t flags = command.int_at(3);
  DatabaseAccess view{
      .database = DatabaseField::of(flags),
      .type = selector(command, 0, TypeNamed::of(flags)),
      .record = selector(command, 1, RecordNamed::of(flags)),
      .field = selector(command, 2, FieldNamed::of(flags)),
      .form = form_of(command.int_at(1), command.int_at(2), Reads::of(flags)),
      .reads = Reads::of(flags),
      .assignment = AssignmentField::of(flags),
      .value = {.value = command.int_at(4), .indirect = ValueIndirect::of(flags)},
  };
  if (WritesText::of(flags) && !view.reads) view.text = command.string_at(0);
  return view;
}

Command DatabaseAccess::encode(Storage& storage) const {
  const std::int32_t flags =
      ValueIndirect::with(value.indirect) | WritesText::with(text.has_value()) |
      AssignmentField::with(assignment) | DatabaseField::with(database) | Reads::with(reads) |
      TypeNamed::with(type.name.has_value()) | RecordNamed::with(record.name.has_value()) |
      FieldNamed::with(field.name.has_value());
  std::vector ints{type.number.value, record.number.value, field.number.value, flags};
  if (!text) ints.push_back(value.value);
  return new_command(storage, Code::database, ints,
                     {text.value_or(""), type.name.value_or(""), record.name.value_or(""),
                      field.name.value_or("")});
}

}  // namespace wolfev
