#pragma once

#include <string_view>

#include "model/database.hpp"
#include "model/storage.hpp"

// A database is two files, paired type by type: values in the `.dat`, names in the `.project`.

namespace wolfev::binary {

Database read_database_values(std::string_view file, Storage& storage);

/// Adds the names to `database`, whose values may be missing.
void read_database_names(std::string_view file, Storage& storage, Database& database);

}  // namespace wolfev::binary
