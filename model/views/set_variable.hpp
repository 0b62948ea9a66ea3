#pragma once

#include <cstdint>
#include <optional>

#include "model/command.hpp"
#include "model/views/operand.hpp"

namespace wolfev {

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

/// 変数操作: `target assignment (left op right)`.
struct SetVariable {
  struct CellTarget {
    Operand type;
    Operand record;
    Operand field;
  };

  Operand target;
  Assignment assignment = Assignment::set;
  Operand left;
  Operator op = Operator::add;
  Operand right;
  /// 結果を±999999に収める
  bool limited = false;
  /// 実数計算
  bool real = false;
  /// How many of the variables after the target are set too.
  std::optional<std::int32_t> range;
  /// A cell of the changeable database, in place of `target`.
  std::optional<CellTarget> cell;

  static SetVariable of(const Command& command);
};

}  // namespace wolfev
