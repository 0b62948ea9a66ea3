#include "platform/desktop.hpp"

#include <cstdint>
#include <cstdlib>

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

namespace wolfev::platform {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

/// Has the heap grow in large pages once it is past what a small job needs. In ordinary pages,
/// loading a game spends more time on page faults than on parsing.
void prefer_large_pages() {
  constexpr int mebibyte = 1 << 20;
  constexpr std::uintptr_t large_page = std::uintptr_t{2} * mebibyte;
  constexpr std::uintptr_t small_job = mebibyte;
  constexpr int room = 1000 * mebibyte;

  // Keep large blocks in the heap and the heap whole, then grow it once. Nothing is touched yet.
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, 2 * room);
  char* const block = static_cast<char*>(std::malloc(room));
  if (block == nullptr) return;
  const std::uintptr_t unused =
      large_page - (reinterpret_cast<std::uintptr_t>(block) + small_job) % large_page;
  madvise(block + unused + small_job, room - unused - small_job, MADV_HUGEPAGE);
  // What is kept is never touched either. It puts the first large page just after the small job.
  static void* volatile kept = std::realloc(block, unused);
  static_cast<void>(kept);
}

}  // namespace

void start() {
  prefer_large_pages();
}

std::vector<std::string> arguments(int count, char** given) {
  return {given + 1, given + count};
}

bool user_reads_japanese() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const std::string_view locale = environment(name);
    if (!locale.empty()) return locale.starts_with("ja");
  }
  return false;
}

bool is_terminal(std::FILE* stream) {
  return isatty(fileno(stream)) != 0;
}

bool terminal_shows_color() {
  return environment("TERM") != "dumb";
}

bool write(std::FILE* stream, std::string_view text) {
  return std::fwrite(text.data(), 1, text.size(), stream) == text.size() &&
         std::fflush(stream) == 0;
}

std::optional<std::filesystem::path> desktop_folder() {
  return std::nullopt;
}

std::optional<Clipboard> clipboard() {
  return std::nullopt;
}

}  // namespace wolfev::platform
