#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

#include "runtime/fault.hpp"
#include "runtime/number.hpp"
#include "runtime/version.hpp"

// The string operations (文字列操作). Text is UTF-8 for every engine: searching it can no more
// split a character than 2.x does in Shift_JIS.

namespace wolf {

/// The engine has no such limit, but a loop can double a string until no memory is left.
inline constexpr std::size_t longest_text = std::size_t{16} << 20U;

inline constexpr std::string_view not_found = "<<NotFound>>";

inline void append(std::string& text, std::string_view more) {
  if (text.size() + more.size() > longest_text) {
    give_up("a string has grown past 16 MiB", "文字列が 16 MiB を超えました");
  }
  text += more;
}

inline void append(std::string& text, Number number) {
  std::array<char, std::numeric_limits<Number>::digits10 + 2> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  append(text, {digits.data(), static_cast<std::size_t>(end - digits.data())});
}

/// Text and numbers, one after another.
template <class... Pieces>
std::string join(const Pieces&... pieces) {
  std::string text;
  (append(text, pieces), ...);
  return text;
}

/// As C's `atoi`.
constexpr Number leading_number(std::string_view text, const Version& version) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\n\v\f\r"), text.size()));
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  const std::uint64_t most = std::uint64_t{std::numeric_limits<Number>::max()} + (negative ? 1 : 0);
  std::uint64_t size = 0;
  for (const char digit : text) {
    if (digit < '0' || digit > '9') break;
    size = size * 10 + static_cast<std::uint64_t>(digit - '0');
    if (version.text_saturates) size = std::min(size, most);
  }
  return static_cast<Number>(negative ? 0 - size : size);
}

// As conditions, these are false for an empty `part`.

constexpr bool contains(std::string_view text, std::string_view part) {
  return !part.empty() && text.find(part) != std::string_view::npos;
}
constexpr bool starts_with(std::string_view text, std::string_view part) {
  return !part.empty() && text.starts_with(part);
}
constexpr bool ends_with(std::string_view text, std::string_view part) {
  return !part.empty() && text.ends_with(part);
}

inline std::string first_line(std::string_view text) {
  const std::size_t end = text.find('\n');
  text = text.substr(0, end);
  if (end != std::string_view::npos && text.ends_with('\r')) text.remove_suffix(1);
  return std::string(text);
}

/// Removes the first line with its break, and gives it without.
inline std::string cut_line(std::string& text) {
  std::string line = first_line(text);
  const std::size_t end = text.find('\n');
  text.erase(0, end == std::string::npos ? end : end + 1);
  return line;
}

/// A code such as `\c[1]` that only formats the display.
struct FormatCode {
  /// What counts as one character: the whole code, or up to the bracket if it takes text.
  std::size_t length = 0;
  bool takes_text = false;

  static constexpr FormatCode at_start_of(std::string_view text) {
    if (!text.starts_with('\\')) return {};
    const auto among = [&](std::string_view names) -> std::size_t {
      for (std::size_t end = 0; !names.empty(); names.remove_prefix(end + 1)) {
        end = names.find(' ');
        if (text.substr(1).starts_with(names.substr(0, end))) return 1 + end;
      }
      return 0;
    };
    if (const std::size_t name = among("r[ img[ se[ ")) return {name, true};
    if (const std::size_t name = among("c[ f[ f+[ fR[ m[ wE[ cE[ cS[ cR[ -[ font[ mx[ my[ bx[ ax[ "
                                       "ay[ sp[ space[ i[ isize[ ")) {
      const std::size_t end = text.find_first_not_of("-0123456789", name);
      return {end < text.size() && text[end] == ']' ? end + 1 : 0};
    }
    return {among("E N A+ A- ! . ^ > < ")};
  }
};

constexpr bool continues_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// In bytes. CR LF is one character, and so is a format code.
constexpr std::size_t first_character_length(std::string_view text) {
  if (text.starts_with("\r\n")) return 2;
  if (const std::size_t code = FormatCode::at_start_of(text).length) return code;
  std::size_t length = text.empty() ? 0 : 1;
  while (length < text.size() && continues_character(text[length])) ++length;
  return length;
}

inline std::string cut_character(std::string& text) {
  std::string character = text.substr(0, first_character_length(text));
  text.erase(0, character.size());
  return character;
}

inline std::string cut_last_character(std::string& text) {
  constexpr std::size_t longest_character = 32;
  std::size_t start = text.size() - std::min(text.size(), longest_character);
  while (start < text.size() &&
         start + first_character_length(std::string_view(text).substr(start)) != text.size()) {
    ++start;
  }
  std::string character = text.substr(start);
  text.erase(start);
  return character;
}

inline std::string without_format_codes(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const FormatCode code = FormatCode::at_start_of(text);
    if (!code.takes_text) {
      if (code.length == 0) plain += text.front();
      text.remove_prefix(std::max<std::size_t>(code.length, 1));
      continue;
    }
    const std::size_t end = std::min(text.find(']'), text.size() - 1);
    const std::string_view inside = text.substr(code.length, end - code.length);
    if (text.starts_with("\\r[")) plain += inside.substr(0, inside.find(','));
    text.remove_prefix(end + 1);
  }
  return plain;
}

/// One pass from the left: what was put in is not searched.
inline std::string replaced(std::string_view text, std::string_view part, std::string_view with) {
  std::string result;
  for (std::size_t at = 0; !part.empty() && (at = text.find(part)) != std::string_view::npos;) {
    append(result, text.substr(0, at));
    append(result, with);
    text.remove_prefix(at + part.size());
  }
  append(result, text);
  return result;
}

/// Removes the first occurrence until none is left, so "aabb" without "ab" is empty.
inline std::string without(std::string_view text, std::string_view part) {
  std::string result;
  for (const char byte : text) {
    result += byte;
    if (ends_with(result, part)) result.resize(result.size() - part.size());
  }
  return result;
}

inline std::string before(std::string_view text, std::string_view delimiter) {
  return std::string(contains(text, delimiter) ? text.substr(0, text.find(delimiter)) : not_found);
}

inline std::string after(std::string_view text, std::string_view delimiter) {
  const std::size_t at = text.find(delimiter);
  return std::string(at == std::string_view::npos ? not_found : text.substr(at + delimiter.size()));
}

/// Gives what stands before the delimiter, and leaves what follows it.
inline std::string cut_before(std::string& text, std::string_view delimiter) {
  std::string head = before(text, delimiter);
  if (contains(text, delimiter)) text = after(text, delimiter);
  return head;
}

}  // namespace wolf
