#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"

namespace wolfev::rules::long_disabled_loop {
namespace {

void check_script(Check& check, const ScriptFacts& script) {
  for (const Loop& loop : script.loops().all) {
    if (!loop.is_disabled() || !loop.end) continue;
    const LoopWeight& weight = check.tempo.weight_of(script, loop);
    const Waste waste = Waste::of(*script.scans_of(loop).skip, weight.entries, loop.start);
    // Deleting it costs nothing, so a short one counts too if it is skipped often enough.
    if (!check.is_long(waste) && waste.total().units < 10 * check.thresholds.run_cost) continue;
    const bool holds_label = weight.iterations.count > 0;
    check.report(
        script,
        {
            .line = loop.start,
            .related = {*loop.end},
            .message =
                message("this 0-count loop scans {} lines to skip them",
                        "この0回ループは、中身を飛ばすために {} 行を読み進めます", waste.scan),
            .help =
                holds_label
                    ? message(
                          "a jump can reach a label in it, so keep its lines, but in a condition "
                          "that is never true: a branch skips any number of lines for free",
                          "中のラベルへ飛んでくる可能性があるので、行は残したまま、成り立たない条件"
                          "分岐で"
                          "囲んでください。条件分岐は何行飛ばしても負荷が増えません")
                    : message("delete it, or keep its lines in a common event that nothing calls",
                              "削除するか、どこからも呼ばないコモンイベントに中身を移してください"),
            .waste = waste,
        });
  }
}

void find(Check& check) {
  for (const ScriptFacts& script : check.scripts()) check_script(check, script);
}

}  // namespace

constinit const Rule rule{
    .name = "long-disabled-loop",
    .summary = {"A long stretch of code switched off with a 0-count loop",
                "0回ループで無効にした長いコード"},
    .explanation =
        {"A loop with a count of 0 is the usual way to switch code off, but the engine still reads "
         "every line of it to find the loop end. On Game.exe 2.10 that costs 1.7, and 0.89 for "
         "each "
         "line: more than the same lines would cost as comments.\n\n"
         "Thirty disabled lines cost 38. Deleted, or in an event that nothing calls, they cost "
         "nothing. A condition that is never true costs 1.1, however long its arm.",
         "0回ループはコードを無効にする定番の方法ですが、ウディタは「ループここまで」を探すために中"
         "身を"
         "すべて読みます。Game.exe 2.10 での負荷は 1.7 と、1行あたり 0.89 "
         "で、同じ行数のコメント文より重くなります。\n\n"
         "無効にした 30 行の負荷は 38 "
         "です。削除するか、どこからも呼ばないイベントに移せば、負荷はなくなります。"
         "成り立たない条件分岐なら、中身の長さによらず 1.1 です。"},
    .bad = R"(TRIGGER=35
[179][1,0]<0>(0)()
[103][0,1]<1>()("... 200")
[0][0,0]<1>()()
[498][0,0]<0>()())",
    .good = R"(TRIGGER=35
[111][4,0]<0>(1,2000000,2000000,5)()
[401][1,0]<0>(1)()
[103][0,1]<1>()("... 200")
[0][0,0]<1>()()
[499][0,0]<0>()())",
    .check = find,
};

}  // namespace wolfev::rules::long_disabled_loop
