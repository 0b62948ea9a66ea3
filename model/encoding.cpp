#include "model/encoding.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <type_traits>

#include <iconv.h>
#include <utf8.h>

#include "model/ascii.hpp"
#include "model/diagnostic.hpp"

namespace wolfev {
namespace {

// These are also the converter's names. It must be CP932: SHIFT_JIS would turn `\` into `¥`.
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

using Converter = std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)>;

Converter open_converter(Encoding encoding, Encoding to = Encoding::utf8) {
  iconv_t converter = iconv_open(name_of(to).data(), name_of(encoding).data());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    refuse(message("this system has no converter for {}",
                   "このシステムには {} の変換機能がありません", name_of(encoding)));
  }
  return {converter, iconv_close};
}

Decoded convert(const Converter& converter, std::string_view bytes) {
  constexpr std::size_t most_bytes_per_byte = 3;
  std::string text(bytes.size() * most_bytes_per_byte, '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter.get(), &in, &in_left, &out, &out_left);
  text.resize(text.size() - out_left);
  return {std::move(text), bytes.size() - in_left};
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
  if (encoding == Encoding::cp932) {
    // Kept open, because a listing decodes every string of a game one by one.
    thread_local const Converter cp932 = open_converter(Encoding::cp932);
    return convert(cp932, bytes);
  }
  return convert(open_converter(encoding), bytes);
}

std::string decode(std::string_view bytes, Encoding encoding) {
  // Converted in pieces, so that a string of nothing but bad bytes still takes linear time.
  constexpr std::size_t piece_size = 4096;
  std::string text;
  while (!bytes.empty()) {
    const Decoded piece = decode_valid_prefix(bytes.substr(0, piece_size), encoding);
    text += piece.bytes_read == 0 ? "\uFFFD" : std::string_view(piece.text);
    bytes.remove_prefix(std::max<std::size_t>(piece.bytes_read, 1));
  }
  return text;
}

std::optional<std::string> encode_cp932(std::string_view text) {
  Decoded encoded = convert(open_converter(Encoding::utf8, Encoding::cp932), text);
  if (encoded.bytes_read < text.size()) return std::nullopt;
  return std::move(encoded.text);
}

[[gnu::flatten]] std::optional<std::size_t> find_invalid_utf8(std::string_view bytes) {
  const auto* const invalid = utf8::find_invalid(bytes.begin(), bytes.end());
  if (invalid == bytes.end()) return std::nullopt;
  return static_cast<std::size_t>(invalid - bytes.begin());
}

}  // namespace wolfev
