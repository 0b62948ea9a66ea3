#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "model/command.hpp"
#include "model/views/operand.hpp"

namespace wolfev {

/// Confirm, cancel and the sub key, or a mouse's left, right and middle button.
using Buttons = std::array<bool, 3>;
/// Down, left, right and up.
using Arrows = std::array<bool, 4>;

/// キー入力.
struct KeyInput {
  enum class Device : std::uint8_t { basic, keyboard, pad, mouse };
  enum class Directions : std::uint8_t {
    none,
    four_way,
    eight_way,
    up,
    down,
    left,
    right,
    vertical,
    horizontal,
  };
  enum class MouseReading : std::uint8_t { clicks, x, y, wheel };

  /// The address that receives the key's code.
  std::int32_t target = 0;
  Device device = Device::basic;
  /// Yields until one of the keys is pressed.
  bool waits = false;
  Directions directions = Directions::none;
  MouseReading mouse_reading = MouseReading::clicks;
  Buttons buttons{};
  /// The one key of a keyboard or pad that is tested.
  std::optional<Operand> only_key;
  /// Options of newer editors, whose meaning is not established.
  bool has_unknown_options = false;

  static KeyInput of(const Command& command);
};

/// 自動キー入力.
struct SynthesizeInput {
  enum class Device : std::uint8_t { basic, keyboard, mouse };

  Device device = Device::basic;
  Buttons buttons{};
  Arrows arrows{};
  Operand key;
  std::optional<Point> pointer;
  std::optional<Operand> wheel;

  static SynthesizeInput of(const Command& command);
};

/// キー入力禁止/許可 for the basic keys, or for a device.
struct RestrictInput {
  enum class Level : std::uint8_t { allow, block_movement, block };
  enum class Device : std::uint8_t { key, mouse, pad, all };

  Level level = Level::allow;
  Buttons buttons{};
  Arrows arrows{};
  std::optional<Device> device;
  Operand key;

  static RestrictInput of(const Command& command);
};

}  // namespace wolfev
