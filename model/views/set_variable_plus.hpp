#pragma once

#include <cstdint>
#include <variant>

#include "model/new_command.hpp"
#include "model/views/character.hpp"
#include "model/views/operand.hpp"
#include "model/views/set_variable.hpp"
#include "runtime/picture_items.hpp"

// Editors from 3.00 add items to each list, under numbers that are not established.

namespace wolfev {

struct CharacterQuery {
  enum class Item : std::int32_t {
    x,
    y,
    half_tile_x,
    half_tile_y,
    height,
    facing,
    screen_x,
    screen_y,
    shadow,
    tile_tag,
    event_id,
    on_screen,
    active_page,
    trigger,
    contact_range_x,
    contact_range_y,
    pattern,
    moving,
  };

  CharacterRef character;
  Item item = Item::x;
};

struct PositionQuery {
  enum class Item : std::int32_t {
    top_tag,
    event_id,
    blocked_by_tiles,
    blocked,
    top_chip,
    layer_1_chip,
    layer_2_chip,
    layer_3_chip,
    layer_1_tag,
    layer_2_tag,
    layer_3_tag,
  };

  Point position;
  bool half_tiles = false;
  Item item = Item::top_tag;
};

/// その他.
struct GameQuery {
  enum class Item : std::int32_t {
    map_id,
    bgm,
    bgs,
    bgm_position,
    bgs_position,
    bgm_length,
    bgs_length,
    left_button,
    right_button,
    middle_button,
    wheel,
    mouse_shift_x,
    mouse_shift_y,
    event_under_mouse,
    map_event_id,
    map_width,
    map_height,
    common_event_id,
    running_event,
    running_line,
    mouse_x,
    mouse_y,
  };

  Item item = Item::map_id;
};

struct PictureQuery {
  using Item = wolf::PictureItems::Item;

  Operand picture;
  Item item = Item::x;

  /// The command that stores the answer in `target`.
  Command encode(Storage& storage, std::int32_t target) const;
};

/// 変数操作+: `target assignment query`.
struct SetVariablePlus {
  Operand target;
  Assignment assignment = Assignment::set;
  /// 結果を±999999に収める
  bool limited = false;
  /// Empty for an unknown category.
  std::variant<std::monostate, CharacterQuery, PositionQuery, GameQuery, PictureQuery> query;

  static SetVariablePlus of(const Command& command);
};

}  // namespace wolfev
