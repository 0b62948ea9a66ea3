#include "parser/folder.hpp"

#include <algorithm>
#include <tuple>

#include "model/ascii.hpp"
#include "model/diagnostic.hpp"
#include "parser/files.hpp"

namespace wolfev {
namespace {

namespace fs = std::filesystem;

bool is_backup_or_hidden(const Folder::Entry& entry) {
  const std::string& name = entry.name;
  if (name.starts_with('.') || name == "__macosx") return true;
  return entry.is_folder && (name.find("backup") != std::string::npos ||
                             name.find("バックアップ") != std::string::npos);
}

}  // namespace

bool Folder::Entry::can_descend() const {
  std::error_code error;
  return is_folder && !fs::is_symlink(path, error);
}

Folder::Folder(const fs::path& path) {
  std::error_code error;
  for (fs::directory_iterator item(path.empty() ? "." : path, error), end; !error && item != end;
       item.increment(error)) {
    std::error_code broken_link;
    Entry entry{lower_case_name(item->path()),
                path.empty() ? item->path().filename() : item->path(),
                item->is_directory(broken_link)};
    if (!is_backup_or_hidden(entry)) entries_.push_back(std::move(entry));
  }
  if (error) {
    throw Refusal(
        {.problem = message("the folder cannot be read: {}", "フォルダを読み込めません: {}",
                            error.message()),
         .advice = message("check that you may read it", "読み取り権限があるか確認してください"),
         .file = utf8_of(path)});
  }
  std::ranges::sort(entries_, {},
                    [](const Entry& entry) { return std::tie(entry.name, entry.path); });
}

std::optional<fs::path> Folder::find(std::string_view name, bool is_folder) const {
  const auto found = std::ranges::lower_bound(entries_, name, {}, &Entry::name);
  if (found == entries_.end() || found->name != name || found->is_folder != is_folder) return {};
  return found->path;
}

std::string lower_case_name(const fs::path& path) {
  return to_lower(utf8_of(path.filename()));
}

}  // namespace wolfev
