#pragma once

#include <string_view>

#include "model/database.hpp"
#include "model/project.hpp"
#include "model/storage.hpp"

namespace wolfev::text {

/// `DataBase.Auto.txt` and its two siblings.
Database read_database_export(std::string_view text, Storage& storage);

/// `Game.dat.Auto.txt`.
GameSettings read_settings_export(std::string_view text, Storage& storage);

}  // namespace wolfev::text
