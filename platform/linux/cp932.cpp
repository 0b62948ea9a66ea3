#include "platform/cp932.hpp"

#include <cstdint>

#include <iconv.h>

namespace wolfev::platform {
namespace {

std::optional<std::string> convert(iconv_t converter, std::string_view bytes) {
  constexpr std::size_t most_bytes_per_byte = 3;
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string text(bytes.size() * most_bytes_per_byte, '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  if (in_left > 0) return std::nullopt;
  text.resize(text.size() - out_left);
  return text;
}

}  // namespace

// The name must be CP932: SHIFT_JIS would turn `\` into `¥`. The converters stay open, because a
// listing decodes every string of a game one by one.

std::optional<std::string> from_cp932(std::string_view bytes) {
  static auto* const decoder = iconv_open("UTF-8", "CP932");
  return convert(decoder, bytes);
}

std::optional<std::string> to_cp932(std::string_view text) {
  static auto* const encoder = iconv_open("CP932", "UTF-8");
  return convert(encoder, text);
}

}  // namespace wolfev::platform
