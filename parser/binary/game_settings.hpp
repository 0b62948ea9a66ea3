#pragma once

#include <string_view>

#include "model/project.hpp"
#include "model/storage.hpp"

namespace wolfev::binary {

/// `Game.dat`. It records positions within itself, so it is only ever read.
GameSettings read_game_settings(std::string_view file, Storage& storage);

}  // namespace wolfev::binary
