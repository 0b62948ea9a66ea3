#include "driver/output.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "model/diagnostic.hpp"
#include "parser/files.hpp"
#include "platform/file.hpp"

namespace wolfev {
namespace {

namespace fs = std::filesystem;

std::error_code write_new(const fs::path& path, std::string_view bytes) {
  std::FILE* file = platform::open_file(path, "wb");
  if (file == nullptr) return {errno, std::generic_category()};
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  if (std::fclose(file) != 0 || !written) return {errno, std::generic_category()};
  return {};
}

fs::path draft_of(fs::path path) {
  return path += ".wolfev-draft";
}

}  // namespace

void require_replaceable(const fs::path& path, bool (*is_own)(std::string_view), Message advice) {
  std::error_code ignored;
  if (!fs::exists(path, ignored)) return;
  if (fs::is_regular_file(path, ignored)) {
    Storage storage;
    const std::string_view old = read_bytes(path, storage);
    if (old.empty() || is_own(old)) return;
  }
  throw Refusal(
      {.problem = message("this exists already, and is not an earlier output of this command",
                          "すでに存在し、このコマンドの以前の出力でもありません"),
       .advice = std::move(advice),
       .file = utf8_of(path)});
}

void write_files(const std::vector<OutputFile>& files) {
  std::error_code error;
  const auto check = [&](const OutputFile& failed) {
    if (!error) return;
    const std::string cause = error.message();
    for (const OutputFile& file : files) fs::remove(draft_of(file.path), error);
    throw Refusal(
        {.problem = message("the output cannot be written: {}", "出力を書き込めません: {}", cause),
         .file = utf8_of(failed.path)});
  };
  for (const OutputFile& file : files) {
    if (file.path.has_parent_path()) fs::create_directories(file.path.parent_path(), error);
    if (!error) error = write_new(draft_of(file.path), file.bytes);
    check(file);
  }
  for (const OutputFile& file : files) {
    fs::rename(draft_of(file.path), file.path, error);
    check(file);
  }
}

}  // namespace wolfev
