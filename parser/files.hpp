#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "model/storage.hpp"

namespace wolfev {

/// Paths cross the program in UTF-8; `path(std::string)` would use the Windows code page.
std::filesystem::path path_from_utf8(std::string_view text);
std::string utf8_of(const std::filesystem::path& path);

/// The path that stands for standard input.
inline constexpr std::string_view standard_input = "-";

/// A whole file, or standard input. Throws `Refusal` if it cannot be read or is past the limit.
std::string_view read_bytes(const std::filesystem::path& path, Storage& storage);

}  // namespace wolfev
