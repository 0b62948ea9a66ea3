#pragma once

#include <cstdint>
#include <string_view>

#include "model/comparison.hpp"
#include "model/new_command.hpp"
#include "model/views/fixed_list.hpp"
#include "model/views/operand.hpp"

namespace wolfev {

struct NumberTest {
  Operand left;
  Comparison comparison = Comparison::equal;
  Operand right;
};

/// 条件(変数): the arm of the first test that holds runs.
struct NumberCondition {
  FixedList<NumberTest> tests;
  bool has_else = false;

  static NumberCondition of(const Command& command);
  Command encode(Storage& storage) const;
};

/// The last three are from 3.50, and their numbers are likely readings.
enum class StringComparison : std::uint8_t {
  equal,
  not_equal,
  contains,
  starts_with,
  lacks,
  ends_with,
  matches,
};

struct StringTest {
  std::int32_t left = 0;
  StringComparison comparison = StringComparison::equal;
  StringOperand right;
};

/// 条件(文字列).
struct StringCondition {
  FixedList<StringTest> tests;
  bool has_else = false;

  static StringCondition of(const Command& command);
};

/// Either kind of condition, with or without an else arm.
Command with_else(const Command& condition, bool has_else, Storage& storage);

/// Of either kind of condition, without decoding them.
std::size_t count_tests(const Command& condition);

}  // namespace wolfev
