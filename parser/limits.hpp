#pragma once

#include <cstddef>

namespace wolfev {

/// For a file, and for a compressed file's unpacked body. The largest real ones hold about 5 MB.
inline constexpr std::size_t max_file_mebibytes = 256;
inline constexpr std::size_t max_file_size = max_file_mebibytes << 20U;

/// For one database type. The editor allows 10,000.
inline constexpr std::size_t max_records = 1'000'000;

}  // namespace wolfev
