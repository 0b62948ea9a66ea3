#include "analyzer/check.hpp"
#include "analyzer/line_costs.hpp"
#include "analyzer/rule.hpp"

namespace wolfev::rules::far_label {
namespace {

void find(Check& check) {
  for (const ScriptFacts& script : check.scripts()) {
    for (const auto& [line, search] : jump_searches(check.facts, script)) {
      std::optional<Waste> waste = check.hot_waste(script, line, search.cost);
      if (!waste || search.lines < 2 * check.thresholds.least_scan) continue;
      waste->scan = search.lines;
      check.report(script,
                   {.line = line,
                    .related = {search.lines},
                    .message = message(
                        "this jump searches {} lines from the top of the event to find its label",
                        "このジャンプは、ラベルを探してイベントの先頭から {} 行を読み進めます",
                        search.lines),
                    .help = search.lines < line
                                ? message("repeat with a loop instead: it scans only its own body",
                                          "ラベルの代わりにループで繰り返してください。探索がループ"
                                          "の中身だけになります")
                                : message("skip the lines with a condition or \"End event\" "
                                          "(イベント処理中断) instead; neither scans",
                                          "ラベルの代わりに、条件分岐か「イベント処理中断」で飛ばし"
                                          "てください。どちらも探索をしません"),
                    .waste = waste});
    }
  }
}

}  // namespace

constinit const Rule rule{
    .name = "far-label",
    .summary = {"A jump, in code that runs every frame, to a label far down its event",
                "毎フレーム実行されるコードにある、イベントの下のほうのラベルへのジャンプ"},
    .explanation = {"Game.exe 2.10 searches for a label from the top of the event, however near "
                    "the jump is: 4.7, and 0.40 for each line above the label. Ten turns of a "
                    "label loop 100 lines down cost 530, and 78 as a real loop. On 3.x only jumps "
                    "in map events and names with special codes are reported.",
                    "Game.exe 2.10 "
                    "は、ジャンプがすぐ近くにあっても、ラベルをイベントの先頭から探します。負荷は "
                    "4.7 と、ラベルより上の1行あたり 0.40 です。100 行目のラベルで 10 回繰り返すと "
                    "530 ですが、ループなら 78 です。Ver3 "
                    "では、マップイベントのジャンプと、特殊文字を含むラベル名だけを指摘します。"},
    .bad = R"x(TRIGGER=35
[103][0,1]<0>()("... 300")
[213][0,1]<0>()("done")
[121][4,0]<0>(2000001,1,0,256)()
[212][0,1]<0>()("done"))x",
    .good = R"x(TRIGGER=35
[103][0,1]<0>()("... 300")
[172][0,0]<0>()())x",
    .check = find,
};

}  // namespace wolfev::rules::far_label
