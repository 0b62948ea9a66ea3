#pragma once

#include <cstdint>
#include <optional>

#include "model/command.hpp"
#include "model/views/character.hpp"
#include "model/views/operand.hpp"

// The commands that change the map and who stands on it.

namespace wolfev {

/// 場所移動.
struct Transfer {
  enum class Transition : std::uint8_t { none, without_fade, with_fade };

  static constexpr Operand current_map{-1};

  CharacterRef character;
  /// A record of the system database's list of positions, in place of `map` and `position`.
  std::optional<Operand> saved_position;
  /// Only the hero changes maps.
  Operand map;
  Point position;
  bool half_tiles = false;
  Transition transition = Transition::none;

  static Transfer of(const Command& command);
};

/// イベントの一時消去.
struct EraseEvent {
  CharacterRef event;
  Operand frames;

  static EraseEvent of(const Command& command);
};

/// パーティ画像.
struct PartyGraphics {
  enum class Action : std::uint8_t { remove, insert, replace, remove_image, special };
  enum class Special : std::uint8_t {
    close_gaps,
    clear,
    gather,
    sync_on,
    sync_off,
    hide,
    show,
    store,
    restore,
    following_on,
    following_off,
  };

  Action action = Action::remove;
  Special special = Special::close_gaps;
  Operand member;
  StringOperand image;

  static PartyGraphics of(const Command& command);
};

/// マップチップ通行設定. What each bit of the new setting means is not established.
struct SetPassability {
  /// Nothing resets every chip.
  std::optional<Operand> chip;

  static SetPassability of(const Command& command);
};

/// チップセット切り替え.
struct SwitchTileset {
  Operand tileset;

  static SwitchTileset of(const Command& command) { return {{command.int_at(0)}}; }
};

/// マップチップ上書き.
struct OverwriteChips {
  Operand layer;
  Point position;
  Point size;
  Operand chip;

  static OverwriteChips of(const Command& command);
};

}  // namespace wolfev
