#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "model/variable.hpp"

// A typed view is a plain record of what one command's arguments mean. `of` decodes any command
// with that code: a missing argument reads as 0, and an unknown field keeps its number.

namespace wolfev {

/// A numeric argument: a constant, or from a million up the address of a variable.
struct Operand {
  std::int32_t value = 0;
  /// "Don't call data" (データを呼ばない): a constant whatever its size.
  bool literal = false;
  /// X番の変数呼び出し: the variable holds the address of the one that is meant.
  bool indirect = false;

  std::optional<std::int32_t> constant() const {
    if (indirect || (is_address(value) && !literal)) return std::nullopt;
    return value;
  }

  bool operator==(const Operand&) const = default;
};

struct Point {
  Operand x;
  Operand y;
};

/// A string argument: a literal, or the address of a string variable.
struct StringOperand {
  bool is_literal = true;
  std::string_view text;
  std::int32_t address = 0;
};

}  // namespace wolfev
