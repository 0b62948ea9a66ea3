#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"

namespace wolfev::rules::unpaired_loop {
namespace {

constexpr Phrase cut_snippet{
    "copy the whole loop, with no other text among its lines: the editor cannot paste half of one",
    "ループ全体を、間に文章を挟まずにコピーしてください。ループの一部だけではエディターに貼り付けら"
    "れません"};

Finding without_end(const ScriptFacts& script, const Loop& loop) {
  const std::vector<Command>& all = script.ref().script->commands;
  Finding finding{
      .line = loop.start,
      .message = message("this loop has no loop end with its indent, so its body runs once, "
                         "whatever its count or breaks",
                         "このループには同じインデントの「ループここまで」がないため、回数やループ"
                         "中断にかかわらず、中身が1回だけ実行されます"),
      .help = message("add a loop end with indent {} below its body",
                      "ループの中身の下に、インデント {} の「ループここまで」を追加してください",
                      loop.indent),
  };
  if (loop.nested_end) {
    finding.related = {*loop.nested_end};
    finding.help = message(
        "the loop end at line {} has indent {}; give both the same indent",
        "{} 行目の「ループここまで」のインデントは {} です。同じインデントにそろえてください",
        *loop.nested_end, all[*loop.nested_end].indent());
  } else if (all.size() > script.lines().size() && all.back().code() == Code::loop_end) {
    finding.related = {all.size() - 1};
    finding.help = message("the engine never sees an event's last line; add a blank line below it",
                           "イベントの最終行は無視されます。その下に空白行を追加してください");
  }
  if (!loop.nested_end && !script.is_whole_event()) finding.help = message(cut_snippet);
  return finding;
}

void check_script(Check& check, const ScriptFacts& script) {
  for (const Loop& loop : script.loops().all) {
    if (!loop.end) check.report(script, without_end(script, loop));
  }
  for (const Line line : script.loops().stray_ends) {
    check.report(script,
                 {
                     .line = line,
                     .message = message(
                         "no loop start pairs with this loop end, so it goes back to the wrong "
                         "line, perhaps for ever",
                         "この「ループここまで」には対応するループの先頭がないため、誤った行へ戻"
                         "ります（無限ループの恐れがあります）"),
                     .help = script.is_whole_event() || !script.loops().all.empty()
                                 ? message("delete it, or give it the indent of its loop start",
                                           "削除するか、ループの先頭と同じインデントにしてください")
                                 : message(cut_snippet),
                 });
  }
}

void find(Check& check) {
  for (const ScriptFacts& script : check.scripts()) check_script(check, script);
}

}  // namespace

constinit const Rule rule{
    .name = "unpaired-loop",
    .level = Level::error,
    .summary = {"A loop start or loop end with no partner",
                "対応する相手のない、ループの先頭や終わり"},
    .explanation =
        {"The engine pairs a loop start with the next loop end that has the same indent. The "
         "editor "
         "keeps the two in step; edited or generated event code may not.\n\n"
         "On Game.exe 2.10, a loop with no end runs its body once, and a break in it does nothing. "
         "A "
         "loop end with no start goes back to the nearest line with its indent, for ever, or "
         "crashes "
         "the game if there is none.",
         "ウディタは、ループの先頭を、同じインデントで次に現れる「ループここまで」と対応させます。"
         "エディターで作ったコードは必ず対応しますが、手で編集したり生成したりしたイベントコードで"
         "は崩れることがあります。\n\n"
         "Game.exe 2.10 では、終わりのないループは中身を1回だけ実行し、ループ中断は何もしません。"
         "先頭のない「ループここまで」は、同じインデントの直前の行へ戻り続け、その行がなければゲー"
         "ムが強制終了します。"},
    .bad = R"([179][1,0]<0>(10)()
[121][4,0]<1>(2000000,1,0,256)()
[0][0,0]<1>()())",
    .good = R"([179][1,0]<0>(10)()
[121][4,0]<1>(2000000,1,0,256)()
[0][0,0]<1>()()
[498][0,0]<0>()())",
    .check = find,
};

}  // namespace wolfev::rules::unpaired_loop
