#include <algorithm>
#include <tuple>

#include "analyzer/check.hpp"
#include "analyzer/loop_shape.hpp"
#include "analyzer/movable.hpp"
#include "analyzer/rule.hpp"

namespace wolfev::rules::long_continue {
namespace {

/// Every iteration but the last: the scan back to the loop start.
std::optional<Finding> check_back(const Check& check, const ScriptFacts& script,
                                  const MovableStretches& movable, const Loop& loop,
                                  const LoopScans::Exit& exit) {
  const ScanPrices prices = script.scan_prices();
  const Waste waste =
      Waste::of(*exit.back, check.tempo.weight_of(script, loop).repeats(), loop.start + 1);
  const Line head = exit.line - waste.scan;
  const Cost rewritten = prices.continue_back(0) + script.profile()[Figure::call];
  if (!check.is_long(waste) || loop.runs_once() || waste.each < rewritten) return std::nullopt;
  return Finding{
      .line = exit.line,
      .related = {head},
      .message = message("this continue scans {} lines back to find its loop start",
                         "この「ループ開始へ戻る」は、ループの先頭を探して {} 行をさかのぼります",
                         waste.scan),
      .help =
          help_to_shorten(script, movable, {head + 1, exit.line}, 2 * check.thresholds.least_scan),
      .waste = waste,
  };
}

/// The last iteration of a counted loop: the scan on to the loop end.
std::optional<Finding> check_out(const Check& check, const ScriptFacts& script,
                                 const MovableStretches& movable, const Loop& loop,
                                 const LoopScans::Exit& exit) {
  if (!exit.out) return std::nullopt;
  const ScanPrices prices = script.scan_prices();
  const LoopWeight& weight = check.tempo.weight_of(script, loop);
  const Waste waste = Waste::of(*exit.out, weight.exits(), loop.start);
  const Line end = exit.line + waste.scan;
  if (!check.is_long(waste)) return std::nullopt;

  // As a branch, the iterations that used to continue would scan back over the skipped lines too.
  const double repeats = std::max(weight.iterations.count - 1, 0.0);
  const Cost scanned_back = prices.repeat(waste.scan) - prices.repeat(0);
  const bool branch_pays = loop.is_regular() && arm_ended_by(script, loop, exit.line) &&
                           scanned_back * repeats * 2 < waste.each;
  // In an event of their own, those lines cost a call whenever they run, and no scan either way.
  const Cost call = script.profile()[Figure::call];
  const bool call_pays = (call - scanned_back) * repeats + call < waste.each;
  if (!branch_pays && !call_pays) return std::nullopt;
  return Finding{
      .line = exit.line,
      .related = {loop.start, end},
      .message = message(
          "on the last iteration, this continue scans {} lines to find its loop end",
          "この「ループ開始へ戻る」は、最後の1回で「ループここまで」を探して {} 行を読み進めます",
          waste.scan),
      .help =
          branch_pays
              ? message(
                    "put the lines that it skips in an \"Else\" arm (上記以外の場合) instead; a "
                    "branch skips any number of lines for free",
                    "「ループ開始へ戻る」をやめて、残りの行を「上記以外の場合」に入れてください。"
                    "条件分岐は何行飛ばしても負荷が増えません")
              : help_to_shorten(script, movable, {exit.line + 1, end}, check.thresholds.least_scan),
      .waste = waste,
  };
}

void find(Check& check) {
  const auto seriousness = [&](const std::optional<Finding>& finding) {
    if (!finding) return std::tuple(false, false, -1.0);
    return std::tuple(finding->waste->scan > check.thresholds.huge_scan,
                      finding->level != Level::note, finding->waste->total().units);
  };
  for (const ScriptFacts& script : check.scripts()) {
    if (script.lines_with(Code::continue_loop).empty()) continue;
    const MovableStretches movable(script);
    for (const Loop& loop : script.loops().all) {
      for (const LoopScans::Exit& exit : script.scans_of(loop).continues) {
        std::optional<Finding> back = check_back(check, script, movable, loop, exit);
        // An iteration goes back only once, so the lowest continue speaks for its loop.
        const bool is_lowest = exit.line == loop.continues.back().line;
        if (back && !is_lowest && back->waste->scan <= check.thresholds.huge_scan)
          back->level = Level::note;
        const std::optional<Finding> out = check_out(check, script, movable, loop, exit);
        if (back || out) check.report(script, *std::ranges::max(back, out, {}, seriousness));
      }
    }
  }
}

}  // namespace

constinit const Rule rule{
    .name = "long-continue",
    .summary = {"A continue far from its loop start or loop end",
                "ループの先頭や終わりから遠い「ループ開始へ戻る」"},
    .explanation =
        {"A continue reads up, line by line, until it meets the loop start. On Game.exe 2.10 that "
         "costs 1.45, and 0.22 for each line. On the last iteration of a counted loop it reads "
         "down "
         "to the loop end instead, for 2.7 and 0.89 a line.\n\n"
         "In a loop with few iterations, a branch skips the same lines for free. Otherwise, move "
         "the "
         "lines that are scanned into a common event: a call costs 15.5, however long the event "
         "is.",
         "「ループ開始へ戻る」は、ループの先頭が見つかるまで1行ずつさかのぼります。Game.exe 2.10 "
         "での負荷は "
         "1.45 と、1行あたり 0.22 "
         "です。回数付きループの最後の1回では、逆に「ループここまで」まで読み進めるので、"
         "2.7 と、1行あたり 0.89 かかります。\n\n"
         "回数の少ないループなら、条件分岐で同じ行を負荷なしに飛ばせます。それ以外では、探索される"
         "行を"
         "別のコモンイベントに分けてください。呼び出しの負荷は、イベントの長さによらず 15.5 "
         "です。"},
    .bad = R"(TRIGGER=35
[179][1,0]<0>(2)()
[111][4,0]<1>(1,2000000,0,2)()
[401][1,0]<1>(1)()
[176][0,0]<2>()()
[0][0,0]<2>()()
[499][0,0]<1>()()
[103][0,1]<1>()("... 200")
[0][0,0]<1>()()
[498][0,0]<0>()())",
    .good = R"(TRIGGER=35
[179][1,0]<0>(2)()
[111][4,0]<1>(1,2000000,0,5)()
[401][1,0]<1>(1)()
[103][0,1]<2>()("... 200")
[0][0,0]<2>()()
[499][0,0]<1>()()
[0][0,0]<1>()()
[498][0,0]<0>()())",
    .check = find,
};

}  // namespace wolfev::rules::long_continue
