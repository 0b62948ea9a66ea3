#pragma once

#include <array>
#include <cstdint>

#include "model/command.hpp"
#include "model/views/operand.hpp"

namespace wolfev {

/// 色調変更.
struct ScreenTint {
  /// Red, green and blue.
  std::array<Operand, 3> color;
  Operand frames;
  bool flashes = false;

  static ScreenTint of(const Command& command);
};

/// トランジションの指定.
struct SetTransition {
  static constexpr std::int32_t plain_switch = -1;

  /// A record of the system database's list of transitions, or `plain_switch`.
  std::int32_t type = plain_switch;
  Operand frames;
  bool waits = false;

  static SetTransition of(const Command& command);
};

/// マップエフェクト(シェイク).
struct ShakeScreen {
  enum class Kind : std::uint8_t { vertical, horizontal, stop };

  Kind kind = Kind::vertical;
  std::int32_t power = 1;
  std::int32_t speed = 1;
  Operand frames;

  static ShakeScreen of(const Command& command);
};

/// 画面スクロール.
struct ScrollScreen {
  enum class Action : std::uint8_t { move, back_to_hero, lock, unlock };
  enum class Speed : std::uint8_t { eighth, quarter, half, x1, x2, x4, x8, x16, instant, x32, x64 };

  Action action = Action::move;
  Speed speed = Speed::x1;
  /// Right and down.
  Point distance;
  bool in_pixels = false;
  bool waits = false;

  static ScrollScreen of(const Command& command);
};

}  // namespace wolfev
