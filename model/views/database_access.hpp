#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "model/database.hpp"
#include "model/new_command.hpp"
#include "model/views/operand.hpp"
#include "model/views/set_variable.hpp"

namespace wolfev {

/// A type, record or field. Where there is a name, the number beside it is often stale.
struct Selector {
  Operand number;
  std::optional<std::string_view> name;
};

/// DB操作.
struct DatabaseAccess {
  enum class Form : std::uint8_t {
    cell,
    record_count,
    field_count,
    reset_type,
    reset_record,
    // These read the name of what is given by number, and the number of what is given by name.
    identify_type,
    identify_record,
    identify_field,
  };

  DatabaseKind database = DatabaseKind::changeable;
  Selector type;
  Selector record;
  Selector field;
  Form form = Form::cell;
  bool reads = false;
  /// Applies to the variable in a read, and to the cell in a write.
  Assignment assignment = Assignment::set;
  /// The variable to read into, or the value to write.
  Operand value;
  /// Written in place of `value`.
  std::optional<std::string_view> text;

  // A form leaves stale values in the slots that it does not use.
  bool uses_record() const {
    return form == Form::cell || form == Form::reset_record || form == Form::identify_record;
  }
  bool uses_field() const { return form == Form::cell || form == Form::identify_field; }

  static DatabaseAccess of(const Command& command);
  /// The form is that of the numbers in `record` and `field`.
  Command encode(Storage& storage) const;
};

}  // namespace wolfev
