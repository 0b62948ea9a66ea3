#include "codegen/cpp/syntax.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include <fmt/core.h>
#include <utf8.h>

namespace wolfev::cpp {
namespace {

using CharacterRange = std::pair<char32_t, char32_t>;

/// Controls, line separators and direction marks, which editors and compilers act on.
constexpr std::array<CharacterRange, 7> unprintable{{{0x00, 0x1F},
                                                     {0x7F, 0x9F},
                                                     {0x61C, 0x61C},
                                                     {0x200B, 0x200F},
                                                     {0x2028, 0x202E},
                                                     {0x2060, 0x2069},
                                                     {0xFEFF, 0xFEFF}}};

/// What every compiler takes in a name, and no normalization changes.
constexpr std::array<CharacterRange, 12> name_characters{{{'0', '9'},
                                                          {'A', 'Z'},
                                                          {'a', 'z'},
                                                          {U'々', U'々'},
                                                          {U'ぁ', U'ゖ'},
                                                          {U'ァ', U'ヺ'},
                                                          {U'ー', U'ー'},
                                                          {U'一', U'龥'},
                                                          {U'０', U'９'},
                                                          {U'Ａ', U'Ｚ'},
                                                          {U'ａ', U'ｚ'},
                                                          {U'ｦ', U'ﾟ'}}};

bool is_among(char32_t character, const auto& ranges) {
  return std::ranges::any_of(ranges, [&](const CharacterRange& range) {
    return character >= range.first && character <= range.second;
  });
}

void for_each_character(std::string_view text, auto visit) {
  for (auto at = text.begin(); at != text.end();) {
    const auto start = at;
    const char32_t character = utf8::unchecked::next(at);
    visit(character, std::string_view(start, at));
  }
}

}  // namespace

std::string number_literal(std::int32_t value) {
  if (value == std::numeric_limits<std::int32_t>::min()) return "(-2'147'483'647 - 1)";
  std::string digits = std::to_string(std::abs(value));
  if (digits.size() > 5) {
    for (std::size_t left = digits.size(); left > 3; left -= 3) digits.insert(left - 3, 1, '\'');
  }
  return value < 0 ? '-' + digits : digits;
}

std::string string_literal(std::string_view text, std::string_view suffix) {
  std::string out = "\"";
  for_each_character(text, [&](char32_t character, std::string_view bytes) {
    constexpr std::string_view named = "\n\r\t";
    const bool would_form_trigraph = character == '?' && out.back() == '?';
    if (character == '"' || character == '\\' || would_form_trigraph) out += '\\';
    if (!is_among(character, unprintable)) {
      out += bytes;
    } else if (const std::size_t at = named.find(bytes); at != std::string_view::npos) {
      out += {'\\', "nrt"[at]};
    } else {
      for (const char byte : bytes)
        out += fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
    }
  });
  out += '"';
  return text.find('\0') == std::string_view::npos ? out : out.append(suffix);
}

std::string comment(std::string_view text) {
  std::string out = "// ";
  for_each_character(text, [&](char32_t character, std::string_view bytes) {
    out += is_among(character, unprintable) ? " " : bytes;
  });
  out.erase(out.find_last_not_of(' ') + 1);
  // Either would join the next line to the comment.
  if (out.ends_with('\\') || out.ends_with("?\?/")) out += " .";
  return out;
}

std::string identifier(std::string_view prefix, std::string_view name) {
  constexpr std::size_t longest = 72;
  std::string out(prefix);
  bool starts_word = true;
  for_each_character(name, [&](char32_t character, std::string_view bytes) {
    const bool kept = is_among(character, name_characters) && out.size() < longest;
    if (kept) out.append(starts_word ? "_" : "").append(bytes);
    starts_word = !kept;
  });
  return out;
}

std::string concatenated(const std::vector<std::string_view>& parts) {
  std::size_t size = 0;
  for (const std::string_view part : parts) size += part.size();
  std::string out;
  out.reserve(size);
  for (const std::string_view part : parts) out += part;
  return out;
}

std::string joined(const std::vector<std::string>& items, std::string_view separator) {
  std::string out;
  for (const std::string& item : items)
    out.append(&item == items.data() ? "" : separator).append(item);
  return out;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
  }
  return lines;
}

}  // namespace wolfev::cpp
