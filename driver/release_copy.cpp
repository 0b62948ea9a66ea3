#include "driver/release_copy.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <map>
#include <utility>

#include <boost/crc.hpp>
#include <fmt/format.h>

#include "driver/output.hpp"
#include "model/diagnostic.hpp"
#include "parser/files.hpp"

namespace wolfev {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view list_name = ".wolfev-optimized";

[[noreturn]] void refuse_place(const fs::path& path, Message problem) {
  throw Refusal({.problem = std::move(problem),
                 .advice = message("give another place to -o", "-o に別の場所を指定してください"),
                 .file = utf8_of(path)});
}

[[noreturn]] void refuse_failure(const fs::filesystem_error& error) {
  throw Refusal({.problem = message("the copy cannot be made: {}", "コピーを作れません: {}",
                                    error.code().message()),
                 .file = utf8_of(error.path1())});
}

fs::path resolved(const fs::path& path) {
  const fs::path full = fs::weakly_canonical(fs::absolute(path));
  return full.has_filename() ? full : full.parent_path();
}

/// By identity, since letter case and links give one folder many names.
bool is_within(fs::path inner, const fs::path& outer) {
  for (std::error_code absent; !fs::equivalent(inner, outer, absent); inner = inner.parent_path()) {
    if (!inner.has_relative_path()) return false;
  }
  return true;
}

std::string fingerprint(const fs::path& path, const fs::path& name) {
  if (fs::is_symlink(path)) return fmt::format("link {}\n", utf8_of(name));
  if (fs::is_directory(path)) return fmt::format("folder {}\n", utf8_of(name));
  boost::crc_32_type sum;
  std::ifstream file(path, std::ios::binary);
  for (std::array<char, 1 << 15> piece{}; file.read(piece.data(), piece.size()).gcount() > 0;) {
    sum.process_bytes(piece.data(), static_cast<std::size_t>(file.gcount()));
  }
  return fmt::format("{:08x} {} {}\n", sum.checksum(), fs::file_size(path), utf8_of(name));
}

/// A line for each file, by its name in UTF-8.
std::map<std::string, std::string> inventory(const fs::path& copy) {
  if (!fs::is_directory(copy)) return {{"", fingerprint(copy, "")}};
  std::map<std::string, std::string> lines;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(copy)) {
    const fs::path name = entry.path().lexically_relative(copy);
    if (name != list_name) lines[utf8_of(name)] = fingerprint(entry.path(), name);
  }
  return lines;
}

}  // namespace

ReleaseCopy::Workshop::~Workshop() {
  std::error_code ignored;
  if (!path.empty()) fs::remove_all(path, ignored);
}

ReleaseCopy::ReleaseCopy(fs::path source, const fs::path& place) try
    : source_(std::move(source)),
      is_folder_(source_ != standard_input && fs::is_directory(source_)) {
  if (place.empty()) refuse(message("-o needs a path", "-o にはパスが必要です"));
  place_ = resolved(place);
  if (source_ != standard_input &&
      (is_within(place_, source_) || is_within(resolved(source_), place_))) {
    refuse_place(place,
                 message("the output would overlap the input", "出力先が入力と重なっています"));
  }
  require_own_place();
  fs::create_directories(place_.parent_path());
  // Only a folder that this run has made is ever removed.
  for (int attempt = 1; workshop_.path.empty(); ++attempt) {
    const fs::path name = fs::path(place_) += fmt::format(".wolfev-draft{}", attempt);
    if (fs::create_directory(name)) workshop_.path = name;
  }
  if (is_folder_) copy_source();
} catch (const fs::filesystem_error& error) {
  refuse_failure(error);
}

fs::path ReleaseCopy::list_of(const fs::path& copy) const {
  if (is_folder_) return copy / list_name;
  return copy.parent_path() / (fs::path(".") += copy.filename()).concat(list_name);
}

fs::path ReleaseCopy::in_draft(const fs::path& file) const {
  fs::path draft = workshop_.path / "new";
  if (!is_folder_) return draft;
  const fs::path name = fs::absolute(file).lexically_normal().lexically_relative(
      fs::absolute(source_).lexically_normal());
  if (!name.empty() && *name.begin() != "..") return draft / name;
  throw Refusal(
      {.problem = message("this file of the game lies outside the folder that was given",
                          "ゲームのこのファイルが、指定されたフォルダの外にあります"),
       .advice = message("give the game's own folder", "ゲームのフォルダを指定してください"),
       .file = utf8_of(file)});
}

void ReleaseCopy::require_own_place() const {
  if (!fs::exists(place_)) return;
  if (fs::is_directory(place_) != is_folder_) {
    refuse_place(place_, is_folder_ ? message("this is a file, but the input is a folder",
                                              "入力はフォルダですが、出力先はファイルです")
                                    : message("this is a folder, but the input is a file",
                                              "入力はファイルですが、出力先はフォルダです"));
  }
  if (fs::is_empty(place_)) return;
  Storage storage;
  const std::string list =
      fs::exists(list_of(place_)) ? '\n' + std::string(read_bytes(list_of(place_), storage)) : "";
  for (const auto& [name, line] : inventory(place_)) {
    if (list.find('\n' + line) != std::string::npos) continue;
    refuse_place(name.empty() ? place_ : place_ / path_from_utf8(name),
                 message("this exists already, and is not as an earlier `optimize` left it",
                         "すでに存在し、以前の `optimize` の出力そのままでもありません"));
  }
}

/// Links are followed, so that no write to the copy can reach the source.
void ReleaseCopy::copy_source() const {
  fs::create_directory(workshop_.path / "new");
  for (const auto& entry :
       fs::recursive_directory_iterator(source_, fs::directory_options::follow_directory_symlink)) {
    const fs::path copy = in_draft(entry.path());
    if (entry.is_symlink() && entry.exists() &&
        (is_within(place_, entry.path()) || is_within(resolved(entry.path()), place_))) {
      refuse_place(entry.path(), message("through this link, the output would overlap the input",
                                         "このリンクを通して、出力先が入力と重なっています"));
    }
    if (entry.is_directory()) {
      fs::create_directory(copy);
    } else if (entry.is_regular_file()) {
      fs::copy_file(entry.path(), copy);
      fs::permissions(copy, fs::perms::owner_write, fs::perm_options::add);
    }
  }
}

bool ReleaseCopy::holds(const fs::path& file) const {
  std::error_code absent;
  return fs::exists(in_draft(file), absent);
}

std::string_view ReleaseCopy::replace(const fs::path& file, std::string_view bytes) {
  write_files({{in_draft(file), bytes}});
  return read_bytes(in_draft(file), storage_);
}

void ReleaseCopy::finish() try {
  const fs::path draft = workshop_.path / "new";
  std::string list =
      "wolfev optimize wrote these files, and replaces them only while they are unchanged.\n";
  for (const auto& [name, line] : inventory(draft)) list += line;
  write_files({{list_of(draft), list}});

  const bool had_copy = fs::exists(place_);
  if (had_copy) fs::rename(place_, workshop_.path / "old");
  std::error_code error;
  fs::rename(draft, place_, error);
  if (error && had_copy) fs::rename(workshop_.path / "old", place_);
  if (error) throw fs::filesystem_error("", place_, error);
  if (!is_folder_) fs::rename(list_of(draft), list_of(place_));
} catch (const fs::filesystem_error& error) {
  refuse_failure(error);
}

}  // namespace wolfev
