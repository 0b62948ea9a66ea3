#pragma once

#include <cstdint>

#include "model/variable.hpp"

namespace wolfev {

/// Whom a command moves or asks about.
struct CharacterRef {
  enum class Kind : std::uint8_t {
    map_event,  ///< `number` is its ID
    this_event,
    hero,
    companion,  ///< `number` counts from 1
    variable,   ///< `number` is the address of a variable that holds a character number
  };

  Kind kind = Kind::map_event;
  std::int32_t number = 0;

  /// As 変数操作+, 動作指定 and エフェクト number characters.
  static constexpr CharacterRef numbered(std::int32_t number) {
    if (is_address(number)) return {Kind::variable, number};
    if (number >= 0) return {Kind::map_event, number};
    if (number == -1) return {Kind::this_event};
    if (number == -2) return {Kind::hero};
    return {Kind::companion, -(number + 2)};
  }

  /// 場所移動 and イベントの一時消去 swap the hero's number with this event's.
  static constexpr CharacterRef transferred(std::int32_t number) {
    return numbered(number == -1 ? -2 : number == -2 ? -1 : number);
  }
};

}  // namespace wolfev
