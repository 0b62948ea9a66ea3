#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "analyzer/finding.hpp"

namespace wolfev {

/// A record of the findings that a game already has. It knows each by its rule, its event's name
/// and its command, and never by a line number or an ID.
class Baseline {
 public:
  explicit Baseline(std::span<const Finding> findings);
  /// Throws `Refusal` if the file is not a baseline that this version can read.
  static Baseline read(const std::filesystem::path& path);
  std::string text() const;

  /// Each entry accounts for one finding, and for none more serious than it was.
  void remove_known(std::vector<Finding>& findings) const;

 private:
  struct Entry {
    std::string rule;
    Level level = Level::note;
    std::string event;
    /// Checksums of the command, and of the commands on either side of it.
    std::uint32_t command = 0;
    std::uint32_t context = 0;

    auto operator<=>(const Entry&) const = default;
  };

  Baseline() = default;

  std::vector<Entry> entries_;
};

}  // namespace wolfev
