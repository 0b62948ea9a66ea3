#pragma once

#include <string>
#include <string_view>

#include "model/database.hpp"
#include "model/storage.hpp"

// A database is two files, paired type by type: values in the `.dat`, names in the `.project`.

namespace wolfev::binary {

Database read_database_values(std::string_view file, Storage& storage);

/// The `.dat` file, with the header of the one that `database` was read from.
std::string write_database_values(const Database& database, std::string_view original);

/// Adds the names to `database`, whose values may be missing.
void read_database_names(std::string_view file, Storage& storage, Database& database);

}  // namespace wolfev::binary
