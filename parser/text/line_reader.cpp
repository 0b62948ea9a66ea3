#include "parser/text/line_reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <utf8.h>

#include "model/ascii.hpp"
#include "model/encoding.hpp"

namespace wolfev::text {
namespace {

constexpr std::string_view byte_order_mark = "\uFEFF";
// Web pages and Japanese input add the wide ones.
constexpr std::array<std::string_view, 7> spaces{" ",      "\t",     "\r",           "\u3000",
                                                 "\u00A0", "\u200B", byte_order_mark};

std::string_view without_margin(std::string_view line) {
  // Nearly every line starts with a visible ASCII character.
  while (!line.empty() && (line.front() <= ' ' || line.front() > '~' || line.front() == '>')) {
    const auto space = std::ranges::find_if(
        spaces, [&](std::string_view candidate) { return line.starts_with(candidate); });
    if (space == spaces.end() && line.front() != '>') break;
    line.remove_prefix(space == spaces.end() ? 1 : space->size());
  }
  return line;
}

std::string_view line_end_of(std::string_view text) {
  const std::size_t feed = text.find('\n');
  if (feed == std::string_view::npos) return text.find('\r') == feed ? "\n" : "\r";
  return text.substr(0, feed).ends_with('\r') ? "\r\n" : "\n";
}

std::size_t occurrences(std::string_view text, char wanted) {
  // Compilers turn a narrow sum over a fixed length into vector code; `std::count` stays scalar.
  constexpr std::size_t stride = 128;
  std::size_t total = 0;
  for (; text.size() >= stride; text.remove_prefix(stride)) {
    std::uint8_t sum = 0;
    for (std::size_t i = 0; i < stride; ++i)
      sum = static_cast<std::uint8_t>(sum + (text[i] == wanted));
    total += sum;
  }
  return total + static_cast<std::size_t>(std::ranges::count(text, wanted));
}

}  // namespace

LineReader::LineReader(std::string_view text)
    : text_(text), line_end_(line_end_of(text)), line_start_(text.data()), next_(text.data()) {}

bool LineReader::next() {
  for (std::string_view left = rest(); !left.empty(); left = rest()) {
    const std::size_t length = std::min(left.find(line_end_.back()), left.size());
    line_start_ = next_;
    next_ += std::min(length + 1, left.size());
    ++number_;
    line_ = left.substr(0, length);
    while (line_.ends_with('\r')) line_.remove_suffix(1);
    line_ = without_margin(line_);
    if (!line_.empty()) return true;
  }
  line_ = rest();
  return false;
}

bool LineReader::skip_to(std::string_view marker) {
  // Searching for a letter of the marker passes over readable lines and tiles fastest: they are
  // full of brackets.
  const std::size_t lead = marker.find('_');
  for (std::size_t at = rest().find(marker.substr(lead)); at != std::string_view::npos;
       at = rest().find(marker.substr(lead))) {
    resume_at(next_ + (rest().rfind(line_end_.back(), at) + 1));
    if (next() && is(marker)) return true;
  }
  return false;
}

void LineReader::resume_at(const char* position) {
  number_ += static_cast<std::uint32_t>(occurrences({next_, position}, line_end_.back()));
  next_ = position;
}

std::string_view LineReader::trimmed() const {
  std::string_view text = line_;
  for (;;) {
    const auto space = std::ranges::find_if(
        spaces, [&](std::string_view candidate) { return text.ends_with(candidate); });
    if (space == spaces.end()) return text;
    text.remove_suffix(space->size());
  }
}

TextPosition LineReader::position_of(const char* place) const {
  std::string_view before(text_.data(), place);
  const std::size_t line = occurrences(before, line_end_.back()) + 1;
  before.remove_prefix(before.rfind(line_end_.back()) + 1);
  if (before.starts_with(byte_order_mark)) before.remove_prefix(byte_order_mark.size());
  const std::string shown = decode(before, Encoding::utf8);
  return {line, static_cast<std::size_t>(utf8::distance(shown.begin(), shown.end())) + 1};
}

void LineReader::fail(Message problem, Message advice, const char* place) const {
  refuse(std::move(problem), std::move(advice), position_of(place));
}

void LineReader::require_utf8(std::string_view part) const {
  if (const std::optional<std::size_t> offset = find_invalid_utf8(part)) {
    fail(message("the text is not UTF-8", "文字コードが UTF-8 ではありません"), encoding_advice(),
         part.data() + *offset);
  }
}

Message encoding_advice() {
  return message(
      "save it as UTF-8, or add --encoding CP932 (Shift_JIS, \"ANSI\") or --encoding UTF-16",
      "UTF-8 で保存し直すか、--encoding CP932（Shift_JIS、ANSI）または --encoding UTF-16 "
      "を付けてください");
}

}  // namespace wolfev::text
