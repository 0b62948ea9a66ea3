#pragma once

#include <string>
#include <string_view>

#include "model/event_file.hpp"
#include "model/storage.hpp"

// `.mps` files.

namespace wolfev::binary {

bool is_map(std::string_view file);
EventFile read_map(std::string_view file, Storage& storage);
std::string write_map(const EventFile& file);

}  // namespace wolfev::binary
