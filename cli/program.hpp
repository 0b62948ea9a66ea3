#pragma once

#include <span>
#include <string>

#include "driver/outcome.hpp"

namespace wolfev::cli {

/// What the program needs to know of where it runs.
struct Console {
  Language language = Language::english;
  bool output_is_terminal = false;
  bool errors_are_terminal = false;
  bool allows_color = true;
};

struct Transcript {
  std::string output;
  std::string errors;
  Status status = Status::clean;
};

/// Carries out a command line, given without the program's name.
Transcript run(std::span<const std::string> words, const Console& console);

}  // namespace wolfev::cli
