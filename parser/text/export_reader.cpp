#include "parser/text/export_reader.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <utility>

#include "parser/text/event_code.hpp"

namespace wolfev::text {
namespace {

constexpr std::array<std::pair<std::string_view, ExportKind>, 7> headers{{
    {"[COMMON_EVENT_TEXT_OUTPUT]", ExportKind::common_events},
    {"[MAPDATA_TEXT_OUTPUT]", ExportKind::map},
    {"[EVENTDATA_TEXT_OUTPUT]", ExportKind::map_events},
    {"[DATABASE_TEXT_OUTPUT]", ExportKind::database},
    {"[GAMESETTING_TEXT_OUTPUT]", ExportKind::settings},
    {"[GAMESETTING_PRO_TEXT_OUTPUT]", ExportKind::settings},
    {"[TILESET_TEXT_OUTPUT]", ExportKind::tilesets},
}};

}  // namespace

std::optional<ExportKind> export_kind(std::string_view text) {
  for (LineReader lines(text); lines.next();) {
    for (const auto& [header, kind] : headers) {
      if (lines.is(header)) return kind;
    }
    if (lines.is(block_start) || resembles_command(lines.line())) break;
  }
  return std::nullopt;
}

bool ExportReader::matches_from(std::size_t start, std::string_view pattern) {
  const std::string_view line = lines_.line();
  const char* key = line.data() + start;
  const char* const end = line.data() + line.size();
  auto index = indices_.begin();
  for (const char wanted : pattern.substr(start)) {
    if (wanted == '#') {
      const auto [after, error] = std::from_chars(key, end, *index++);
      if (error != std::errc()) return false;
      key = after;
    } else if (key != end && *key == wanted) {
      ++key;
    } else {
      return false;
    }
  }
  if (key == end || *key != '=') return false;
  key_ = {line.data(), key};
  value_ = {key + 1, end};
  return true;
}

std::string_view ExportReader::digits() const {
  std::string_view digits = value_;
  while (digits.starts_with(' ')) digits.remove_prefix(1);
  while (digits.ends_with(' ') || digits.ends_with('\t')) digits.remove_suffix(1);
  return digits;
}

std::int32_t ExportReader::number() const {
  const std::string_view written = digits();
  const char* const end = written.data() + written.size();
  std::int32_t value = 0;
  if (const auto [after, error] = std::from_chars(end - written.size(), end, value);
      error != std::errc() || after != end) {
    fail(message("{} must be a number that fits in 32 bits",
                 "{} には 32 ビットに収まる数値が必要です", key_),
         value_.data());
  }
  return value;
}

std::uint8_t ExportReader::byte() const {
  const std::int32_t value = number();
  if (!std::in_range<std::uint8_t>(value)) {
    fail(message("{} must be from 0 to 255", "{} は 0～255 でなければなりません", key_),
         value_.data());
  }
  return static_cast<std::uint8_t>(value);
}

std::string_view ExportReader::text() const {
  if (!value_.empty()) lines_.require_utf8(value_);
  return value_;
}

std::size_t ExportReader::checked(std::size_t index, std::size_t limit) const {
  if (index >= limit)
    fail(message("the number in {} is too large", "{} の番号が大きすぎます", key_));
  return index;
}

void ExportReader::verify(const Count& stated, std::size_t found, const Phrase& what) const {
  if (!stated.digits || std::cmp_equal(stated.value, found)) return;
  fail(message("the number of {0} is given as {1}, but {2} follow",
               "{0}の数は {1} と書かれていますが、実際には {2} 個あります", what, stated.value,
               found),
       stated.digits->data());
}

bool ExportReader::read_commands(Script& script, std::vector<TextSection>& sections) {
  if (read("COMMAND_NUM", command_count_)) return true;
  if (lines_.is(block_start)) {
    // The shortest line is longer than this, so a false count cannot outgrow the text.
    constexpr std::size_t least_line_size = 15;
    const std::size_t expected = std::min(static_cast<std::size_t>(command_count_.value),
                                          lines_.rest().size() / least_line_size);
    script.commands.reserve(expected);
    script.file_lines.reserve(expected);
    sections.push_back({command_count_.digits, read_marked_block(lines_, parser_, script)});
    verify(std::exchange(command_count_, {}), script.commands.size(), {"commands", "コマンド"});
    return true;
  }
  if (!lines_.is("[COMMAND_TEXT_START]")) return false;
  const char* const start = lines_.rest().data();
  if (!lines_.skip_to("[COMMAND_TEXT_END]")) {
    fail(message("[COMMAND_TEXT_END] is missing", "[COMMAND_TEXT_END] がありません"), start);
  }
  if (!sections.empty()) sections.back().listing = {start, lines_.line_start()};
  return true;
}

void ExportReader::fail(const Message& cause, const char* place) const {
  lines_.fail(message("the text export is damaged or cut short: {}",
                      "テキスト出力が壊れているか、途中で切れています: {}", cause),
              message("mend it, or export it again from the editor",
                      "この箇所を直すか、エディターからもう一度テキスト出力してください"),
              place);
}

}  // namespace wolfev::text
