#include "analyzer/check.hpp"
#include "analyzer/loop_shape.hpp"
#include "analyzer/movable.hpp"
#include "analyzer/rule.hpp"

namespace wolfev::rules::long_break {
namespace {

/// Picks the simplest rewrite that applies to a break and saves at least a third of its cost.
class Advisor {
 public:
  Advisor(const ScriptFacts& script, const Tempo& tempo) : script_(script), tempo_(tempo) {}

  Message help(const Loop& loop, Line line, Cost cost) const {
    if (!loop.is_regular()) {
      return message("mend the loop's indents first", "まずループのインデントを直してください");
    }
    if (only_end_.get([&] { return lines_that_only_end(script_); })[*loop.end + 1]) {
      return message(
          "nothing follows the loop, so \"End event\" (イベント処理中断) does the same without the "
          "scan",
          "ループの後に処理がないので、「イベント処理中断」に替えれば、探索なしで同じ動作になりま"
          "す");
    }
    const bool ends_arm = arm_ended_by(script_, loop, line).has_value();
    if (ends_arm && loop.runs_once()) {
      return message(
          "the loop runs once, so put the lines after the break in an \"Else\" arm "
          "(上記以外の場合) "
          "instead; a branch skips any number of lines for free",
          "1回だけのループなので、ループ中断をやめて、残りの行を「上記以外の場合」に入れてください"
          "。"
          "条件分岐は何行飛ばしても負荷が増えません");
    }
    if (ends_arm && cost_with_else(loop) * 1.5 < cost) {
      return message(
          "move the rest of the body into an \"Else\" arm (上記以外の場合) that ends in "
          "\"Continue\" "
          "(ループ開始へ戻る), and put the break below that branch, next to the loop end",
          "残りの行を「上記以外の場合」に移して最後に「ループ開始へ戻る」を置き、"
          "ループ中断はその分岐の後（ループの最後）に置いてください");
    }
    if (script_.is_whole_event() && cost_with_jump(loop) * 1.5 < cost) {
      return message("jump to a label just after the loop end instead, for about {:.0f}",
                     "「ループここまで」の直後にラベルを置いてそこへ飛べば、約 {:.0f} で済みます",
                     cost_with_jump(loop).units);
    }
    const MovableStretches& movable = movable_.get([&] { return MovableStretches(script_); });
    if (!movable.can_move(loop))
      return help_to_shorten(script_, movable, {line + 1, *loop.end}, 20);
    return message(
        "move the loop into a common event, passing it the self variables that it uses, and leave "
        "it "
        "with \"End event\" (イベント処理中断), which does not scan",
        "ループを別のコモンイベントに分けて「イベント処理中断」で抜ければ、探索がなくなります"
        "（ループで使うセルフ変数は、引数や結果で受け渡します）");
  }

 private:
  /// Every iteration now enters an arm and continues, where it used to reach the loop end.
  Cost cost_with_else(const Loop& loop) const {
    const ScanPrices prices = script_.scan_prices();
    const LoopWeight& weight = tempo_.weight_of(script_, loop);
    const Cost each_iteration =
        script_.profile()[Figure::fast_single_test] + prices.continue_back(0) - prices.repeat(0);
    return prices.break_out(2) + each_iteration * (weight.waits ? 1 : weight.iterations.count);
  }

  Cost cost_with_jump(const Loop& loop) const {
    const auto& searches = searches_.get([&] { return searches_past_loops(script_); });
    return script_.scan_prices().jump(searches[script_.loops().index_of(loop)]);
  }

  const ScriptFacts& script_;
  const Tempo& tempo_;
  Lazy<MovableStretches> movable_;
  Lazy<std::vector<bool>> only_end_;
  Lazy<std::vector<ScanPrices::LabelSearch>> searches_;
};

void find(Check& check) {
  for (const ScriptFacts& script : check.scripts()) {
    const Advisor advisor(script, check.tempo);
    for (const Loop& loop : script.loops().all) {
      const LoopWeight& weight = check.tempo.weight_of(script, loop);
      for (const LoopScans::Exit& exit : script.scans_of(loop).breaks) {
        if (!exit.out) continue;
        const Waste waste = Waste::of(*exit.out, weight.exits(), loop.start);
        if (!check.is_long(waste)) continue;
        check.report(
            script,
            {.line = exit.line,
             .related = {loop.start, exit.line + waste.scan},
             .message = message("this break scans {} lines to find its loop end",
                                "このループ中断は、「ループここまで」を探して {} 行を読み進めます",
                                waste.scan),
             .help = advisor.help(loop, exit.line, waste.each),
             .waste = waste});
      }
    }
  }
}

}  // namespace

constinit const Rule rule{
    .name = "long-break",
    .summary = {"A break far above its loop end", "「ループここまで」から遠いループ中断"},
    .explanation =
        {"The engine does not remember where a loop ends. A break reads down, line by line, until "
         "it "
         "meets the loop end. On Game.exe 2.10 that costs 2.1, and 0.89 for each line: passing a "
         "line takes almost as long as running it.\n\n"
         "\"End event\" and branches never scan. A break over 100 lines costs 100; as \"End "
         "event\" "
         "it costs 6, and with the rest of the body in an \"Else\" arm, 13. A jump to a label pays "
         "only near the top of an event, because it searches from there.",
         "ウディタはループの終わりの位置を覚えていません。ループ中断は、「ループここまで」が見つか"
         "るまで"
         "1行ずつ読み進めます。Game.exe 2.10 での負荷は 2.1 と、1行あたり 0.89 です。"
         "読み飛ばすだけで、実行するのとほぼ同じ時間がかかります。\n\n"
         "イベント処理中断と条件分岐は探索をしません。100 行を飛ばすループ中断の負荷は 100 ですが、"
         "イベント処理中断なら 6、残りの行を「上記以外の場合」に移せば 13 です。"
         "ラベルはイベントの先頭から探されるので、ラベルへ飛ぶ方法が得になるのは先頭付近だけです"
         "。"},
    .bad = R"(TRIGGER=35
[179][1,0]<0>(5)()
[111][4,0]<1>(1,2000000,0,2)()
[401][1,0]<1>(1)()
[171][0,0]<2>()()
[0][0,0]<2>()()
[499][0,0]<1>()()
[103][0,1]<1>()("... 200")
[0][0,0]<1>()()
[498][0,0]<0>()())",
    .good = R"(TRIGGER=35
[179][1,0]<0>(5)()
[111][4,0]<1>(17,2000000,0,2)()
[401][1,0]<1>(1)()
[0][0,0]<2>()()
[420][1,0]<1>(0)()
[103][0,1]<2>()("... 200")
[176][0,0]<2>()()
[0][0,0]<2>()()
[499][0,0]<1>()()
[171][0,0]<1>()()
[0][0,0]<1>()()
[498][0,0]<0>()())",
    .check = find,
};

}  // namespace wolfev::rules::long_break
