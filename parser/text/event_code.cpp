#include "parser/text/event_code.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace wolfev::text {
namespace {

void add(Script& script, const Command& command, const LineReader& lines) {
  script.commands.push_back(command);
  script.file_lines.push_back(lines.number());
}

void write_commands(std::string& out, std::span<const Command> commands, Encoding encoding,
                    std::string_view line_end) {
  for (const Command& command : commands) {
    write_command(out, command, encoding);
    out += line_end;
  }
}

bool has_start_marker(LineReader lines) {
  while (lines.next()) {
    if (lines.is(block_start)) return true;
  }
  return false;
}

/// Collects the blocks of a text. Prose or a code fence ends a block that has no markers.
class BlockFinder {
 public:
  BlockFinder(const LineReader& lines, Storage& storage)
      : lines_(lines), parser_(storage), text_has_markers_(has_start_marker(lines)) {}

  EventFile find() && {
    while (lines_.next()) {
      if (lines_.is(block_start)) {
        Script& script = open_block();
        layout_.sections.back().code = read_marked_block(lines_, parser_, script);
        in_bare_block_ = false;
      } else {
        read_bare_line();
      }
    }
    return {.layout = std::move(layout_), .common_events = std::move(events_)};
  }

 private:
  Script& open_block() {
    layout_.sections.push_back({.code = {lines_.line_start(), lines_.line_start()}});
    events_.push_back(
        {.id = static_cast<std::int32_t>(events_.size()), .script = {.fragment = true}});
    return events_.back().script;
  }

  /// Taking a damaged command for prose would lose it silently. Where markers say what is code,
  /// the text around them may talk about commands freely.
  bool must_be_command() const {
    const std::string_view line = lines_.trimmed();
    const bool cut_off = line.find_first_not_of("[]0123456789") == std::string_view::npos;
    if (in_bare_block_) return resembles_command(line) || (line.starts_with('[') && cut_off);
    const bool is_whole_line = line.starts_with('[') && line.ends_with(')');
    return (!text_has_markers_ || is_whole_line) && resembles_command(line);
  }

  void read_bare_line() {
    const std::optional<Command> command =
        must_be_command() ? parser_.parse(lines_) : parser_.try_parse(lines_);
    if (command) {
      add(in_bare_block_ ? events_.back().script : open_block(), *command, lines_);
      std::string_view& code = layout_.sections.back().code;
      code = {code.data(), lines_.rest().data()};
    }
    in_bare_block_ = command.has_value();
  }

  LineReader lines_;
  CommandParser parser_;
  bool text_has_markers_;
  bool in_bare_block_ = false;
  TextLayout layout_{.source = lines_.text(), .line_end = lines_.line_end()};
  std::vector<CommonEvent> events_;
};

[[noreturn]] void refuse_codeless(const LineReader& lines) {
  const char* const start = lines.text().data();
  if (lines.text().find('\0') != std::string_view::npos) {
    lines.fail(message("the file is neither UTF-8 text nor one of the editor's event files",
                       "UTF-8 のテキストでも、ウディタのイベントファイルでもありません"),
               encoding_advice(), start);
  }
  lines.fail(
      message("the text holds no event code", "イベントコードが見つかりません"),
      message("in the editor, select the commands and copy them as event code with "
              "Ctrl+Alt+C; the readable lines that Ctrl+Shift+C copies cannot be read back",
              "エディターでコマンドを選び、Ctrl+Alt+C でイベントコードとしてコピーしてください。"
              "Ctrl+Shift+C でコピーされるコマンド文は読み込めません"),
      start);
}

}  // namespace

bool mentions_event_code(std::string_view text) {
  for (LineReader lines(text); lines.next();) {
    if (lines.is(block_start) || resembles_command(lines.line())) return true;
  }
  return false;
}

EventFile read_event_code(std::string_view text, Storage& storage) {
  const LineReader lines(text);
  EventFile file = BlockFinder(lines, storage).find();
  const auto is_empty = [](const CommonEvent& event) { return event.script.commands.empty(); };
  if (std::ranges::all_of(file.common_events, is_empty)) refuse_codeless(lines);
  return file;
}

std::string_view read_marked_block(LineReader& lines, CommandParser& parser, Script& script) {
  const std::uint32_t first_line = lines.number();
  const char* const start = lines.rest().data();
  while (lines.next() && !lines.is(block_start)) {
    if (lines.is(block_end)) return {start, lines.line_start()};
    add(script, parser.parse(lines), lines);
  }
  lines.fail(message("the block that starts on line {} has no {}",
                     "{} 行目から始まるコードに {} がありません", first_line, block_end),
             message("it may be cut short: copy all of it again",
                     "途中で切れている可能性があります。全体をコピーし直してください"),
             lines.line().data());
}

void write_block(std::string& out, std::span<const Command> commands, Encoding encoding,
                 std::string_view line_end) {
  out.append(block_start).append(line_end);
  write_commands(out, commands, encoding, line_end);
  out.append(block_end).append(line_end);
}

std::string write_text_file(const EventFile& file) {
  const auto& layout = std::get<TextLayout>(file.layout);
  std::string out;
  const char* copied = layout.source.data();
  const auto replace = [&](std::string_view old_text, std::string_view new_text) {
    out.append(copied, old_text.data()).append(new_text);
    copied = old_text.data() + old_text.size();
  };
  auto section = layout.sections.begin();
  for (const ScriptRef& ref : scripts_of(file)) {
    std::string code;
    write_commands(code, ref.script->commands, file.encoding, layout.line_end);
    if (section->count) replace(*section->count, std::to_string(ref.script->commands.size()));
    replace(section->code, code);
    // Readable lines of other commands would mislead, and the editor does not need them.
    if (section->listing && code != section->code) replace(*section->listing, "");
    ++section;
  }
  return out.append(copied, layout.source.data() + layout.source.size());
}

}  // namespace wolfev::text
