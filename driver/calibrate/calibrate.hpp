#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "driver/input.hpp"
#include "driver/outcome.hpp"
#include "platform/game_process.hpp"
#include "report/terminal.hpp"

namespace wolfev {

/// What calibrating needs of its front end.
struct Laboratory {
  std::function<std::unique_ptr<platform::GameProcess>(const std::filesystem::path& program)>
      start_game;
  /// Told often how much is done, from 0 to 1. Returning false cancels.
  std::function<bool(double done)> progress;
};

/// Measures a game's own Game.exe on a temporary copy, and writes its profile beside the game.
Outcome calibrate(const Input& input, const Laboratory& laboratory, const Style& style);

}  // namespace wolfev
