#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wolfev {

/// What a folder holds, less backups and hidden files. Names are in lower case, since the editor
/// and Windows ignore case.
class Folder {
 public:
  struct Entry {
    std::string name;
    std::filesystem::path path;
    bool is_folder;

    /// Links are not followed downward: one could lead back up.
    bool can_descend() const;
  };

  /// Throws `Refusal` if it cannot be read.
  explicit Folder(const std::filesystem::path& path);

  /// In order of name.
  const std::vector<Entry>& entries() const { return entries_; }

  std::optional<std::filesystem::path> file(std::string_view name) const {
    return find(name, false);
  }
  std::optional<std::filesystem::path> folder(std::string_view name) const {
    return find(name, true);
  }

 private:
  std::optional<std::filesystem::path> find(std::string_view name, bool is_folder) const;

  std::vector<Entry> entries_;
};

std::string lower_case_name(const std::filesystem::path& path);

}  // namespace wolfev
