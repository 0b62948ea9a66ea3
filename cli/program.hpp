#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "driver/outcome.hpp"
#include "platform/desktop.hpp"

namespace wolfev::cli {

struct Transcript {
  std::string output;
  std::string errors;
  Status status = Status::clean;
};

/// What the program needs to know of where it runs.
struct Console {
  Language language = Language::english;
  bool output_is_terminal = false;
  bool errors_are_terminal = false;
  bool allows_color = true;
  // For a command that keeps running: to present each result, and to wait a moment. It ends when
  // `pause` returns false.
  std::function<void(const Transcript&)> show;
  std::function<bool()> pause;
  std::optional<platform::Clipboard> clipboard;
};

/// Carries out a command line, given without the program's name.
Transcript run(std::span<const std::string> words, const Console& console);

}  // namespace wolfev::cli
