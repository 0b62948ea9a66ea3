#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

// Generated event code to time.

namespace wolfev::bench {

/// One way for an input to be large.
struct Axis {
  std::string_view name;
  /// At scale 1 it is the size of the largest real game: some 80,000 lines.
  std::string (*code)(int scale);
};

std::span<const Axis> axes();

/// Each returns the file that it wrote in that folder.
std::filesystem::path write_snippet(const std::filesystem::path& folder);
std::filesystem::path write_events(const std::filesystem::path& folder, const Axis& axis,
                                   int scale);

}  // namespace wolfev::bench
