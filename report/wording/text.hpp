#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "model/encoding.hpp"

// How the editor's list shows a game's text. It counts characters, not columns.

namespace wolfev::wording {

/// Whether long texts are cut short as in the editor's list.
enum class Length : std::uint8_t { as_in_editor, uncut };

/// A file's bytes in UTF-8 on one line, with each line break as `\n`.
std::string one_line(std::string_view bytes, Encoding encoding,
                     std::size_t most_characters = std::string::npos);

/// The first characters of UTF-8 text, followed by the mark if there are more.
std::string abridged(std::string text, std::size_t characters, std::string_view mark = "...");

std::string padded(std::string text, std::size_t characters);

}  // namespace wolfev::wording
