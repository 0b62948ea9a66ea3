#pragma once

#include <cstdio>
#include <filesystem>

namespace wolfev::platform {

/// `std::fopen`, for a name in any language.
inline std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
#ifdef _WIN32
  return _wfopen(path.c_str(), std::filesystem::path(mode).c_str());
#else
  return std::fopen(path.c_str(), mode);
#endif
}

}  // namespace wolfev::platform
