#include "report/wording/text.hpp"

#include <algorithm>

namespace wolfev::wording {
namespace {

bool starts_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0) != 0x80;
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (starts_character(text[at]) && count-- == 0) return text.substr(0, at);
  }
  return text;
}

}  // namespace

std::string one_line(std::string_view bytes, Encoding encoding, std::size_t most_characters) {
  std::string text = decode(bytes, encoding);
  std::erase(text, '\r');
  std::string line;
  for (const char byte : first_characters(text, most_characters)) {
    if (byte == '\n') {
      line += "\\n";
    } else {
      line += byte;
    }
  }
  return line;
}

std::string abridged(std::string text, std::size_t characters, std::string_view mark) {
  const std::size_t kept = first_characters(text, characters).size();
  if (kept < text.size()) text.replace(kept, std::string::npos, mark);
  return text;
}

std::string padded(std::string text, std::size_t characters) {
  const auto length = static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
  text.append(characters - std::min(characters, length), ' ');
  return text;
}

}  // namespace wolfev::wording
