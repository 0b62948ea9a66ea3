#pragma once

#include <cstdint>

// Each is numbered as event commands store it.

namespace wolf {

/// How a result meets its target. Database commands have the first eight, 変数操作+ the first nine.
enum class Assignment : std::uint8_t {
  set,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  raise_to,
  lower_to,
  absolute,
  angle,
  sine,
  cosine,
  square_root,
};

enum class Operator : std::uint8_t {
  add,
  subtract,
  multiply,
  divide,
  remainder,
  bit_and,
  random,
  bit_or,
  bit_xor,
  shift_left,
  /// Stands between the two coordinates of `Assignment::angle`.
  none = 15,
};

/// The test of a number condition, and of an event's or page's start condition.
enum class Comparison : std::uint8_t {
  greater,
  at_least,
  equal,
  at_most,
  less,
  not_equal,
  has_bits
};

}  // namespace wolf
