#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"

namespace wolfev::rules::last_line {
namespace {

void find(Check& check) {
  for (const ScriptFacts& script : check.scripts()) {
    const Script& whole = *script.ref().script;
    if (whole.fragment || (!whole.commands.empty() && whole.commands.back().code() == Code::blank))
      continue;
    check.report(
        script,
        {.line = script.lines().size(),
         .message =
             whole.commands.empty()
                 ? message("this event has no lines at all, so calling it crashes the game",
                           "このイベントには行が1つもないため、呼び出すとゲームが強制終了します")
                 : message("an event's last line never runs, and this one is not blank",
                           "イベントの最終行は実行されませんが、この行は空白行ではありません"),
         .help = message("add a blank line, `[0][0,0]<0>()()`, at the end",
                         "最後に空白行 `[0][0,0]<0>()()` を追加してください")});
  }
}

}  // namespace

constinit const Rule rule{
    .name = "last-line",
    .level = Level::error,
    .summary = {"An event whose last line is not blank", "最終行が空白行でないイベント"},
    .explanation = {"The engine takes an event's last line for the closing blank, whatever it is, "
                    "and never runs it. The editor always writes that blank; a generated or "
                    "hand-edited file may lack it.",
                    "エンジンは、イベントの最終行を、内容にかかわらず末尾の空白行とみなして実行しま"
                    "せん。エディターは必ずこの空白行を書きますが、生成したり手で編集したりしたファ"
                    "イルでは抜けることがあります。"},
    .bad = R"x(WoditorEvCOMMAND_START
[101][0,1]<0>()("Hello")
WoditorEvCOMMAND_END)x",
    .good = R"x(WoditorEvCOMMAND_START
[101][0,1]<0>()("Hello")
[0][0,0]<0>()()
WoditorEvCOMMAND_END)x",
    .check = find,
};

}  // namespace wolfev::rules::last_line
