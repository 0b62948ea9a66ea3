#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// How values from a game are spelled in C++. Text comes in as valid UTF-8, and nothing in it can
// end the literal, comment or name that it is put in.

namespace wolfev::cpp {

std::string number_literal(std::int32_t value);

/// One with a zero byte in it gets the `suffix`, so that it keeps its length.
std::string string_literal(std::string_view text, std::string_view suffix = "s");

/// `// text`, on one line.
std::string comment(std::string_view text);

/// The prefix, which makes it unique and no keyword or macro, then what can be kept of the name.
std::string identifier(std::string_view prefix, std::string_view name);

/// With one allocation: the parts can be most of a converted game.
std::string concatenated(const std::vector<std::string_view>& parts);

std::string joined(const std::vector<std::string>& items, std::string_view separator = ", ");

/// Without their line ends.
std::vector<std::string_view> lines_of(std::string_view text);

}  // namespace wolfev::cpp
