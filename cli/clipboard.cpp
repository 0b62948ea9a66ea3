#include "cli/clipboard.hpp"

#include <algorithm>

#include "parser/text/event_code.hpp"

namespace wolfev::cli {
namespace {

/// Only CR LF is known to paste into the editor.
std::string with_windows_line_ends(std::string_view text) {
  std::string out;
  for (const char c : text) {
    if (c == '\n' && !out.ends_with('\r')) out += '\r';
    out += c;
  }
  return out;
}

}  // namespace

void paste(const Console& console, Arguments& arguments) {
  if (!console.clipboard) {
    refuse(
        message("--clipboard works only on Windows", "--clipboard は Windows でのみ使えます"),
        message("give - for PATH, and use a pipe", "PATH に - を指定して、パイプを使ってください"));
  }
  // Nothing but text may come out, as on a terminal.
  arguments.style.is_terminal = true;
  if (arguments.command->operand != "PATH" || !arguments.operands.empty()) return;

  arguments.pasted = console.clipboard->read();
  if (!arguments.pasted || !text::mentions_event_code(*arguments.pasted)) {
    refuse(
        message("the clipboard holds no event code", "クリップボードにイベントコードがありません"),
        message("select commands in the editor, and press Ctrl+Alt+C",
                "エディターでコマンドを選択して、Ctrl+Alt+C を押してください"));
  }
  arguments.operands.emplace_back(
      Phrase{"clipboard", "クリップボード"}.in(arguments.style.language));
}

void copy(const Console& console, const Arguments& arguments, Outcome& outcome) {
  if (outcome.kind != OutputKind::code || !outcome.problems.empty()) return;
  if (!console.clipboard->write(with_windows_line_ends(outcome.output))) {
    refuse(message("the clipboard cannot be written", "クリップボードに書き込めません"),
           message("another program is using it; try again",
                   "他のプログラムが使用中です。もう一度実行してください"));
  }
  const Phrase next_step = outcome.output.starts_with(text::block_start)
                               ? Phrase{" Paste in the editor with Ctrl+Alt+V.",
                                        "エディターで Ctrl+Alt+V を押すと貼り付けられます。"}
                               : Phrase();
  outcome.remarks += message("Copied {} lines.{}\n", "{} 行をコピーしました。{}\n",
                             std::ranges::count(outcome.output, '\n'), next_step)
                         .in(arguments.style.language);
  outcome.output.clear();
}

}  // namespace wolfev::cli
