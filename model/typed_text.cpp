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

bool is_separator(std::string_view name) {
  constexpr int shortest_rule = 3;
  bool has_letter = false;
  int run = 0;
  for (utf8proc_int32_t previous = 0, character = 0; !name.empty(); previous = character) {
    const utf8proc_ssize_t size = utf8proc_iterate(
        reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name), &character);
    if (size <= 0) return false;
    name.remove_prefix(static_cast<std::size_t>(size));
    const std::string_view category = utf8proc_category_string(character);
    // The long vowel mark, ー, is a modifier letter, and draws lines too.
    const bool is_letter = (category[0] == 'L' && category != "Lm") || category[0] == 'N';
    has_letter |= is_letter;
    run = character == previous ? run + 1 : 1;
    if (!is_letter && category[0] != 'Z' && character != '?' && character != '.' &&
        run == shortest_rule)
      return true;
  }
  return !has_letter;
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
