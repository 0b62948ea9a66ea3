#pragma once

#include <filesystem>
#include <string_view>

#include "model/storage.hpp"

namespace wolfev {

/// A copy of a file or a whole folder, with some files replaced. It is made beside its place, and
/// moved there by `finish` or else removed. A list of what was written goes with it, so that a
/// later run replaces only what is still exactly that. Everything throws `Refusal`.
class ReleaseCopy {
 public:
  ReleaseCopy(std::filesystem::path source, const std::filesystem::path& place);
  ReleaseCopy(const ReleaseCopy&) = delete;
  ReleaseCopy& operator=(const ReleaseCopy&) = delete;

  /// Whether the copy has that file of the source.
  bool holds(const std::filesystem::path& file) const;
  /// Returns what the copy of that file then holds, as read from the disk.
  std::string_view replace(const std::filesystem::path& file, std::string_view bytes);
  void finish();

 private:
  /// A folder of its own, which holds the new copy and for a moment the old one.
  struct Workshop {
    std::filesystem::path path;

    ~Workshop();
  };

  std::filesystem::path in_draft(const std::filesystem::path& file) const;
  std::filesystem::path list_of(const std::filesystem::path& copy) const;
  void require_own_place() const;
  void copy_source() const;

  std::filesystem::path source_;
  std::filesystem::path place_;
  Workshop workshop_;
  bool is_folder_;
  Storage storage_;
};

}  // namespace wolfev
