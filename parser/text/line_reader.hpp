#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "model/ascii.hpp"
#include "model/diagnostic.hpp"

namespace wolfev::text {

/// Walks a text line by line, as people really save it: any line ends, blank lines, a BOM, and
/// indents or quote marks in front.
class LineReader {
 public:
  explicit LineReader(std::string_view text);

  /// Moves to the next line that is not blank. False at the end of the text.
  bool next();
  /// Moves to the next line that starts with `marker`, without looking at those between.
  bool skip_to(std::string_view marker);
  /// Makes `next` go on from a later point in the text.
  void resume_at(const char* position);

  /// The current line, less what stands in front and its line end.
  std::string_view line() const { return line_; }
  /// The same, less trailing spaces too.
  std::string_view trimmed() const;
  bool is(std::string_view marker) const {
    return equal_in_any_case(line_.substr(0, marker.size()), marker) &&
           trimmed().size() == marker.size();
  }

  /// From 1.
  std::uint32_t number() const { return number_; }
  const char* line_start() const { return line_start_; }
  /// All that follows the current line and its line end.
  std::string_view rest() const { return {next_, text_.data() + text_.size()}; }
  std::string_view text() const { return text_; }
  /// The line end that the text uses.
  std::string_view line_end() const { return line_end_; }

  TextPosition position_of(const char* place) const;
  [[noreturn]] void fail(Message problem, Message advice, const char* place) const;

  /// Refuses a part of the text that is not UTF-8.
  void require_utf8(std::string_view part) const;

 private:
  std::string_view text_;
  std::string_view line_end_;
  std::string_view line_;
  const char* line_start_;
  const char* next_;
  std::uint32_t number_ = 0;
};

/// How to have a text file in another encoding read.
Message encoding_advice();

}  // namespace wolfev::text
