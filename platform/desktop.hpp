#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What the command-line program asks of Linux and Windows. All text is UTF-8.

namespace wolfev::platform {

/// Readies the heap and the standard streams. Call it first thing in `main`.
void start();

/// Without the program's name.
std::vector<std::string> arguments(int count, char** given);

bool user_reads_japanese();

bool is_terminal(std::FILE* stream);
bool terminal_shows_color();
/// Writes and flushes. On failure, `errno` says why.
bool write(std::FILE* stream, std::string_view text);

/// The folder that the program is in, if it was started from the desktop and so has a window that
/// will close with it.
std::optional<std::filesystem::path> desktop_folder();

struct Clipboard {
  /// Nothing if it holds no text.
  std::optional<std::string> (*read)();
  bool (*write)(std::string_view text);
};

/// Only Windows has one to offer.
std::optional<Clipboard> clipboard();

}  // namespace wolfev::platform
