#include "platform/desktop.hpp"

#include <cerrno>

#include <fcntl.h>
#include <io.h>

#include "platform/windows/wide.hpp"

namespace wolfev::platform {
namespace {

HANDLE handle_of(std::FILE* stream) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives handles as integers.
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

/// In UTF-16, which is right whatever the console's code page.
bool write_to_console(HANDLE console, std::string_view text) {
  constexpr std::size_t most_units = 8192;
  const std::wstring wide = widen(text);
  for (std::wstring_view rest = wide; !rest.empty();) {
    std::wstring_view piece = rest.substr(0, most_units);
    if (IS_HIGH_SURROGATE(piece.back())) piece = rest.substr(0, most_units + 1);
    DWORD written = 0;
    if (WriteConsoleW(console, piece.data(), static_cast<DWORD>(piece.size()), &written, nullptr) ==
        0) {
      errno = EIO;
      return false;
    }
    rest.remove_prefix(piece.size());
  }
  return true;
}

}  // namespace

void start() {
  for (std::FILE* stream : {stdin, stdout, stderr}) {
    if (!is_terminal(stream)) _setmode(_fileno(stream), _O_BINARY);
  }
}

std::vector<std::string> arguments(int count, char** /*given*/) {
  wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> words;
  for (int i = 1; i < count; ++i) words.push_back(narrow(wide[i]));
  LocalFree(static_cast<void*>(wide));
  return words;
}

bool user_reads_japanese() {
  return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_JAPANESE;
}

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

bool terminal_shows_color() {
  HANDLE console = handle_of(is_terminal(stdout) ? stdout : stderr);
  DWORD mode = 0;
  return GetConsoleMode(console, &mode) != 0 &&
         SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool write(std::FILE* stream, std::string_view text) {
  if (is_terminal(stream)) return write_to_console(handle_of(stream), text);
  return std::fwrite(text.data(), 1, text.size(), stream) == text.size() &&
         std::fflush(stream) == 0;
}

std::optional<std::filesystem::path> desktop_folder() {
  // A shell shares its console with the programs that it starts.
  DWORD process = 0;
  const bool has_window_to_itself =
      is_terminal(stdin) && is_terminal(stdout) && GetConsoleProcessList(&process, 1) == 1;
  if (!has_window_to_itself) return std::nullopt;
  constexpr DWORD longest_path = 32768;
  std::wstring program(longest_path, L'\0');
  program.resize(GetModuleFileNameW(nullptr, program.data(), longest_path));
  return std::filesystem::path(program).parent_path();
}

}  // namespace wolfev::platform
