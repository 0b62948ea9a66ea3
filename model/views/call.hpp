#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "model/new_command.hpp"
#include "model/views/fixed_list.hpp"
#include "model/views/operand.hpp"

namespace wolfev {

struct CallTarget {
  enum class Kind : std::uint8_t {
    common_event,  ///< `number` is its ID
    relative,      ///< `number` is added to the caller's ID
    map_event,     ///< `number` is its ID
    variable,      ///< `number` is the address of a variable that holds a target number
    name,
  };

  Kind kind = Kind::common_event;
  std::int32_t number = 0;
  std::string_view name;
  /// Special codes in the name are expanded when the call runs.
  bool computed_name = false;

  /// What a target number names, whether it stands in the command or is held in a variable.
  static CallTarget numbered(std::int32_t target);
};

/// イベントの挿入, by ID or by name, and イベントの予約.
struct Call {
  CallTarget target;
  /// Of a map event, from 1; 0 is the active page.
  Operand page;
  FixedList<Operand> numbers;
  FixedList<StringOperand> strings;
  /// The address that receives the result.
  std::optional<std::int32_t> result;

  static Call of(const Command& command);
  /// For a call of a common event by its ID, its distance or its name.
  Command encode(Storage& storage) const;
};

}  // namespace wolfev
