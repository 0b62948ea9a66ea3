#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "model/message.hpp"

namespace wolfev {

enum class Color : std::uint8_t { bold, red, yellow, blue, cyan };

/// How text is presented to one reader.
struct Style {
  Language language = Language::english;
  bool color = false;
  bool is_terminal = false;

  std::string paint(Color hue, std::string_view text) const;
};

/// Text from a game or a command line, made safe to print on one line: control characters and
/// direction overrides, which a terminal would obey, become visible symbols.
std::string printable(std::string_view text);

/// The columns that UTF-8 text takes on a terminal.
std::size_t display_width(std::string_view text);
std::string pad_to(std::string_view text, std::size_t width);
/// Cuts the text to a width, ending it in an ellipsis.
std::string shorten_to(std::string_view text, std::size_t width);

}  // namespace wolfev
