#pragma once

#include <cstdint>
#include <optional>

#include "model/new_command.hpp"
#include "model/views/operand.hpp"
#include "runtime/operators.hpp"

namespace wolfev {

using wolf::Assignment;
using wolf::Operator;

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
  Command encode(Storage& storage) const;
};

}  // namespace wolfev
