#include "model/typed_text.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

#include "model/ascii.hpp"

namespace wolfev {

std::string narrowed(std::string_view text) {
  std::string whole(text);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> folded(
      utf8proc_NFKC(reinterpret_cast<const utf8proc_uint8_t*>(whole.c_str())), std::free);
  if (folded) whole = reinterpret_cast<const char*>(folded.get());
  return whole;
}

std::optional<std::int32_t> parse_typed_number(std::string_view text) {
  return parse_integer<std::int32_t>(narrowed(text));
}

bool is_typed_number(std::string_view text) {
  const std::string narrow = narrowed(text);
  const std::string_view digits = std::string_view(narrow).substr(narrow.starts_with('-') ? 1 : 0);
  return !digits.empty() && std::ranges::all_of(digits, is_digit);
}

}  // namespace wolfev
