#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace wolfev {

/// Games are CP932 before editor 3.00 and UTF-8 since. UTF-16 occurs only in saved text files.
enum class Encoding : std::uint8_t { utf8, cp932, utf16, utf16le, utf16be };

/// Accepts the usual spellings, such as `Shift_JIS` and `utf-16`.
std::optional<Encoding> encoding_named(std::string_view name);
std::string_view name_of(Encoding encoding);

struct Decoded {
  /// UTF-8, up to the first byte that is not valid in the encoding.
  std::string text;
  std::size_t bytes_read = 0;
};

Decoded decode_valid_prefix(std::string_view bytes, Encoding encoding);

/// UTF-8 for display. Real games hold bytes that their encoding lacks; each becomes U+FFFD.
std::string decode(std::string_view bytes, Encoding encoding);

/// UTF-8 text as an editor before 3.00 stores it. Nothing if CP932 lacks one of its characters.
std::optional<std::string> encode_cp932(std::string_view text);

/// The offset of the first byte that is not UTF-8, if there is one.
std::optional<std::size_t> find_invalid_utf8(std::string_view bytes);

}  // namespace wolfev
