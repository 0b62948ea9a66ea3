#include "report/terminal.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <utf8proc.h>

namespace wolfev {
namespace {

constexpr utf8proc_int32_t replacement = 0xFFFD;

struct Character {
  utf8proc_int32_t code_point;
  std::size_t size;
};

Character first_character(std::string_view text) {
  utf8proc_int32_t code_point = 0;
  const utf8proc_ssize_t size = utf8proc_iterate(
      reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code_point);
  if (size <= 0) return {replacement, 1};
  return {code_point, static_cast<std::size_t>(size)};
}

utf8proc_int32_t visible(utf8proc_int32_t code_point) {
  constexpr utf8proc_int32_t control_pictures = 0x2400;
  const auto within = [&](int first, int last) {
    return code_point >= first && code_point <= last;
  };
  if (code_point < ' ') return control_pictures + code_point;
  const bool obeyed = within(0x7F, 0x9F) || within(0x2028, 0x202E) || within(0x2066, 0x2069);
  return obeyed ? replacement : code_point;
}

}  // namespace

std::string Style::paint(Color hue, std::string_view text) const {
  constexpr std::array<std::string_view, 5> codes{"1", "1;31", "1;33", "1;34", "1;36"};
  if (!color) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", codes[static_cast<std::size_t>(hue)], text);
}

std::string printable(std::string_view text) {
  std::string safe;
  // What needs no change is copied a run at a time.
  std::size_t run = 0;
  while (run < text.size()) {
    if (text[run] >= ' ' && text[run] <= '~') {
      ++run;
      continue;
    }
    const auto [code_point, size] = first_character(text.substr(run));
    if (code_point != replacement && visible(code_point) == code_point) {
      run += size;
      continue;
    }
    std::array<utf8proc_uint8_t, 4> bytes{};
    const utf8proc_ssize_t length = utf8proc_encode_char(visible(code_point), bytes.data());
    safe.append(text.substr(0, run))
        .append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(length));
    text.remove_prefix(std::exchange(run, 0) + size);
  }
  safe += text;
  return safe;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const auto [code_point, size] = first_character(text);
    width += static_cast<std::size_t>(utf8proc_charwidth(code_point));
    text.remove_prefix(size);
  }
  return width;
}

std::string pad_to(std::string_view text, std::size_t width) {
  return std::string(text).append(width - std::min(width, display_width(text)), ' ');
}

std::string shorten_to(std::string_view text, std::size_t width) {
  if (display_width(text) <= width) return std::string(text);
  std::size_t length = 0;
  for (std::size_t used = 0;;) {
    const std::size_t size = first_character(text.substr(length)).size;
    used += display_width(text.substr(length, size));
    if (used >= width) return std::string(text.substr(0, length)) + "…";
    length += size;
  }
}

}  // namespace wolfev
