#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "model/command.hpp"
#include "model/storage.hpp"

namespace wolfev {

/// A command at indent 0 whose arguments are copied into `storage`. Each typed view that new code
/// needs has an `encode` on top of this, which gives the shape that the editor saves.
inline Command new_command(Storage& storage, Code code, const std::vector<std::int32_t>& ints,
                           std::vector<std::string_view> strings = {}) {
  for (std::string_view& text : strings) text = storage.keep_text(text);
  return {code, 0, storage.keep_all(ints), storage.keep_all(strings)};
}

}  // namespace wolfev
