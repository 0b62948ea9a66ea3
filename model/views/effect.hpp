#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <variant>

#include "model/command.hpp"
#include "model/views/character.hpp"
#include "model/views/operand.hpp"

namespace wolfev {

struct PictureEffect {
  enum class Kind : std::uint8_t {
    flash,
    color,
    offset,
    shake,
    zoom,
    blink,
    repeating_flash,
    pulse,
    patterns_once,
    patterns_looped,
    patterns_back_and_forth,
    hue = 21,
    blur = 23,
    invert,
    levels = 26,
    z_order = 28,
  };

  Kind kind = Kind::flash;
  Operand first;
  Operand last;
};

struct CharacterEffect {
  enum class Kind : std::uint8_t {
    flash,
    shake,
    blink,
    repeating_flash,
    pixel_move = 7,
    force_walk_animation,
    fix_facing = 12,
    link_picture = 52,
  };

  Kind kind = Kind::flash;
  CharacterRef character;
};

struct MapEffect {
  enum class Kind : std::uint8_t { zoom };

  Kind kind = Kind::zoom;
};

/// マスク機能, from 3.x.
struct MaskEffect {
  enum class Kind : std::uint8_t { reset, mask_pictures, hide_all = 4, reveal };

  Kind kind = Kind::reset;
  Operand first;
  Operand last;
  std::string_view file;
};

/// エフェクト.
struct Effect {
  /// Empty for an unknown target.
  std::variant<std::monostate, PictureEffect, CharacterEffect, MapEffect, MaskEffect> target;
  Operand frames;
  std::array<Operand, 3> parameters;

  static Effect of(const Command& command);
};

}  // namespace wolfev
