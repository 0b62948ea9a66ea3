#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/database.hpp"
#include "model/engine.hpp"
#include "model/event_file.hpp"
#include "model/storage.hpp"

namespace wolfev {

/// The part of `Game.dat` that bears on events.
struct GameSettings {
  int frames_per_second = 60;
  int tile_size = 16;
  /// In pixels. Editors before 2.20 do not store them.
  int screen_width = 0;
  int screen_height = 0;

  bool operator==(const GameSettings&) const = default;
};

/// A game, or as much of one as the user gave.
struct Project {
  std::unique_ptr<Storage> storage = std::make_unique<Storage>();
  /// The files to work on: common events first, then maps by path.
  std::vector<EventFile> files;
  /// For a lone map, the common events of the game around it. They only lend their names.
  std::optional<EventFile> surrounding_events;
  /// The game's own folder, or else the one that the file is in. In UTF-8.
  std::string folder;
  Databases databases;
  GameSettings settings;
  Engine engine = newest_engine;
  /// `files` are the entire program: no code, label or loop exists outside them.
  bool whole = false;

  /// The file with the common events that calls reach, if it is known.
  const EventFile* common_file() const;
  /// Every common event and map page of `files`, in order.
  std::vector<ScriptRef> scripts() const;
};

}  // namespace wolfev
