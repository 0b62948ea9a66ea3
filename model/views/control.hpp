#pragma once

#include <cstdint>
#include <string_view>

#include "model/new_command.hpp"
#include "model/views/operand.hpp"

namespace wolfev {

/// 回数付きループ. The count is read once; 0 or less skips the body.
struct CountedLoop {
  Operand count;

  static CountedLoop of(const Command& command) { return {{command.int_at(0)}}; }
  Command encode(Storage& storage) const {
    return new_command(storage, Code::counted_loop, {count.value});
  }
};

/// ウェイト. 0 or less does not yield.
struct Wait {
  Operand frames;

  static Wait of(const Command& command) { return {{command.int_at(0)}}; }
  Command encode(Storage& storage) const {
    return new_command(storage, Code::wait, {frames.value});
  }
};

/// ラベル設置, or the target of 指定ラベルに飛ぶ.
struct Label {
  std::string_view name;

  static Label of(const Command& command) { return {command.string_at(0)}; }
};

/// The marker of a condition's or a choice's arm.
struct Arm {
  /// A condition's tests count from 1, choices from 2; an else or cancel arm has 0.
  std::int32_t number = 0;

  static Arm of(const Command& command) { return {command.int_at(0)}; }
  /// Of a condition.
  Command encode(Storage& storage) const {
    return new_command(storage, number == 0 ? Code::else_arm : Code::arm, {number});
  }
};

}  // namespace wolfev
