#include "parser/files.hpp"

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "model/diagnostic.hpp"
#include "parser/limits.hpp"
#include "platform/file.hpp"

namespace wolfev {
namespace {

[[noreturn]] void refuse_unreadable() {
  // Windows gives the second for a name with * or ? in it.
  if (errno == ENOENT || errno == EINVAL) {
    refuse(message("there is no such file or folder", "ファイルまたはフォルダが見つかりません"),
           message("check the spelling, and put a path with spaces in quotes",
                   "パスを確認してください。空白を含むパスは \" で囲みます"));
  }
  refuse(message("the file cannot be read: {}", "ファイルを読み込めません: {}",
                 std::generic_category().message(errno)),
         message("check that you may read it and that no other program has it locked",
                 "読み取り権限があるか、他のプログラムが使用中でないかを確認してください"));
}

void require_within_limit(std::uintmax_t size) {
  if (size <= max_file_size) return;
  refuse(message("the file is larger than the limit of {} MiB",
                 "ファイルが上限の {} MiB を超えています", max_file_mebibytes),
         message("check that it is an event file; split a text this large",
                 "イベントのファイルか確認してください。テキストの場合は分割してください"));
}

/// For pipes, whose size is not known beforehand.
std::string_view read_stream(std::FILE* stream, Storage& storage) {
  constexpr std::size_t chunk = 1U << 16U;
  std::string bytes;
  while (std::feof(stream) == 0) {
    const std::size_t size = bytes.size();
    bytes.resize(size + chunk);
    bytes.resize(size + std::fread(&bytes[size], 1, chunk, stream));
    if (std::ferror(stream) != 0) refuse_unreadable();
    require_within_limit(bytes.size());
  }
  return storage.keep_text(bytes);
}

}  // namespace

std::filesystem::path path_from_utf8(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

std::string utf8_of(const std::filesystem::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

std::string_view read_bytes(const std::filesystem::path& path, Storage& storage) {
  if (path == standard_input) return read_stream(stdin, storage);
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(platform::open_file(path, "rb"),
                                                             std::fclose);
  if (!file) refuse_unreadable();
  std::error_code no_size;
  const std::uintmax_t size = std::filesystem::file_size(path, no_size);
  if (no_size || size == 0) return read_stream(file.get(), storage);

  require_within_limit(size);
  // So that it takes one read: in a browser, each is a round trip to another process.
  std::setvbuf(file.get(), nullptr, _IONBF, 0);
  const std::span<char> bytes = storage.allocate<char>(static_cast<std::size_t>(size));
  const std::size_t read = std::fread(bytes.data(), 1, bytes.size(), file.get());
  if (std::ferror(file.get()) != 0) refuse_unreadable();
  return {bytes.data(), read};
}

}  // namespace wolfev
