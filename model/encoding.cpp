#include "model/encoding.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <iterator>

#include <utf8.h>

#include "model/ascii.hpp"
#include "platform/cp932.hpp"

namespace wolfev {
namespace {

constexpr std::array<std::string_view, 5> names{"UTF-8", "CP932", "UTF-16", "UTF-16LE", "UTF-16BE"};

constexpr std::array<std::pair<std::string_view, Encoding>, 9> spellings{{
    {"utf8", Encoding::utf8},
    {"cp932", Encoding::cp932},
    {"ms932", Encoding::cp932},
    {"windows31j", Encoding::cp932},
    {"shiftjis", Encoding::cp932},
    {"sjis", Encoding::cp932},
    {"utf16", Encoding::utf16},
    {"utf16le", Encoding::utf16le},
    {"utf16be", Encoding::utf16be},
}};

/// The platforms only say that there is a bad byte, so it is sought a character at a time.
Decoded cp932_up_to_fault(std::string_view bytes) {
  Decoded decoded;
  while (decoded.bytes_read < bytes.size()) {
    const std::string_view rest = bytes.substr(decoded.bytes_read);
    const auto first = static_cast<unsigned char>(rest.front());
    const bool is_half_width = first <= 0x80 || (first >= 0xA0 && first < 0xE0);
    const std::string_view character = rest.substr(0, is_half_width ? 1 : 2);
    const std::optional<std::string> text = platform::from_cp932(character);
    if (!text) break;
    decoded.text += *text;
    decoded.bytes_read += character.size();
  }
  return decoded;
}

Decoded decode_cp932(std::string_view bytes) {
  const bool is_ascii = std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; });
  std::optional<std::string> text = is_ascii ? std::string(bytes) : platform::from_cp932(bytes);
  return text ? Decoded{std::move(*text), bytes.size()} : cp932_up_to_fault(bytes);
}

Decoded decode_utf16(std::string_view bytes, bool big_endian) {
  std::u16string units(bytes.size() / 2, u'\0');
  for (std::size_t i = 0; i < units.size(); ++i) {
    const auto high = static_cast<unsigned char>(bytes[2 * i + (big_endian ? 0 : 1)]);
    const auto low = static_cast<unsigned char>(bytes[2 * i + (big_endian ? 1 : 0)]);
    units[i] = static_cast<char16_t>(high << 8U | low);
  }
  Decoded decoded;
  try {
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(decoded.text));
  } catch (const utf8::invalid_utf16&) {
    units = utf8::utf8to16(decoded.text);
  }
  decoded.bytes_read = 2 * units.size();
  return decoded;
}

}  // namespace

std::optional<Encoding> encoding_named(std::string_view name) {
  std::string plain = to_lower(name);
  std::erase_if(plain, [](char c) { return c == '-' || c == '_'; });
  for (const auto& [spelling, encoding] : spellings) {
    if (plain == spelling) return encoding;
  }
  return std::nullopt;
}

std::string_view name_of(Encoding encoding) {
  return names[static_cast<std::size_t>(encoding)];
}

Decoded decode_valid_prefix(std::string_view bytes, Encoding encoding) {
  if (encoding == Encoding::utf8) {
    bytes = bytes.substr(0, find_invalid_utf8(bytes).value_or(bytes.size()));
    return {std::string(bytes), bytes.size()};
  }
  if (encoding == Encoding::cp932) return decode_cp932(bytes);
  const bool marked_big = encoding == Encoding::utf16 && bytes.starts_with("\xFE\xFF");
  const bool marked_little = encoding == Encoding::utf16 && bytes.starts_with("\xFF\xFE");
  const std::size_t mark = marked_big || marked_little ? 2 : 0;
  Decoded decoded = decode_utf16(bytes.substr(mark), marked_big || encoding == Encoding::utf16be);
  decoded.bytes_read += mark;
  return decoded;
}

std::string decode(std::string_view bytes, Encoding encoding) {
  // Converted in pieces, so that a string of nothing but bad bytes still takes linear time.
  constexpr std::size_t piece_size = 4096;
  std::string text;
  while (!bytes.empty()) {
    Decoded piece = decode_valid_prefix(bytes.substr(0, piece_size), encoding);
    if (text.empty() && piece.bytes_read == bytes.size()) return std::move(piece.text);
    text += piece.bytes_read == 0 ? "\uFFFD" : std::string_view(piece.text);
    bytes.remove_prefix(std::max<std::size_t>(piece.bytes_read, 1));
  }
  return text;
}

std::optional<std::string> encode_cp932(std::string_view text) {
  return platform::to_cp932(text);
}

[[gnu::flatten]] std::optional<std::size_t> find_invalid_utf8(std::string_view bytes) {
  const auto invalid = utf8::find_invalid(bytes.begin(), bytes.end());
  if (invalid == bytes.end()) return std::nullopt;
  return static_cast<std::size_t>(invalid - bytes.begin());
}

}  // namespace wolfev
