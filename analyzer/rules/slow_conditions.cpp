#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"
#include "model/views/condition.hpp"

namespace wolfev::rules::slow_conditions {
namespace {

void find(Check& check) {
  const FastPath& fast_path = check.facts.fast_path();
  const std::optional<ScriptLine>& end = fast_path.end_of_fast_conditions();
  // An earlier condition elsewhere could be the first.
  if (!end || !check.facts.knows_common_events()) return;
  const ScriptFacts* culprit = nullptr;
  std::size_t slowed = 0;
  std::size_t others = 0;
  for (const ScriptFacts& script : check.scripts()) {
    if (script.ref().script == end->script.script) culprit = &script;
    if (script.ref().common_event == nullptr) continue;
    for (const Line line : script.lines_with(Code::number_condition)) {
      if (fast_path.is_fast_condition(script.ref(), line)) continue;
      ++(fast_path.qualifies(NumberCondition::of(script.lines()[line])) ? slowed : others);
    }
  }
  if (culprit == nullptr || slowed == 0) return;
  check.report(
      *culprit,
      {.line = end->line,
       .message = message(
           "on Game.exe 2.10, this condition makes the {} after it slow, in later events too",
           "Game.exe 2.10 では、この条件分岐のせいで、後ろのイベントを含む {} "
           "個の条件分岐が遅くなります",
           slowed),
       .help = message(
           "copy the operand to a self variable first and test that, with any constant on the "
           "right{}",
           "比べる値を先にセルフ変数へコピーして、それを判定してください。定数は右辺に置きます{}",
           others > 1
               ? message("; {} later conditions need the same",
                         "。同じ直しが必要な条件分岐が、後ろにあと {} 個あります", others - 1)
               : Message())});
}

}  // namespace

constinit const Rule rule{
    .name = "slow-conditions",
    .summary = {"The one condition that makes every later condition in the game slow",
                "ゲーム中の、それ以降すべての条件分岐を遅くする条件分岐"},
    .explanation = {"At the start, Game.exe 2.10 speeds up number conditions in order of event ID, "
                    "and gives up for good at the first one that tests anything but a number CSelf "
                    "or a normal variable, or that has a constant on the left. Even dead code "
                    "counts. Every later condition is then 1.5 to 3.7 times as slow: a one-arm "
                    "test costs 4.1 instead of 1.1. Whether other versions do this is not known.",
                    "Game.exe 2.10 は起動時に、条件(変数)をイベントの ID "
                    "順に高速化します。ところが、数値の CSelf "
                    "と通常・予備変数以外を判定する条件や、左辺が定数の条件に出会うと、実行されない"
                    "行であっても、そこで高速化をやめてしまいます。それ以降の条件分岐はすべて "
                    "1.5～3.7 倍遅くなります（条件1つなら 1.1 が 4.1 "
                    "に）。ほかのバージョンでも同じかは分かっていません。"},
    .bad = R"x([111][4,0]<0>(1,9000029,60,0)()
[401][1,0]<0>(1)()
[0][0,0]<1>()()
[499][0,0]<0>()()
[111][4,0]<0>(1,2000000,1,2)()
[401][1,0]<0>(1)()
[0][0,0]<1>()()
[499][0,0]<0>()())x",
    .good = R"x([121][4,0]<0>(1600010,9000029,0,0)()
[111][4,0]<0>(1,1600010,60,0)()
[401][1,0]<0>(1)()
[0][0,0]<1>()()
[499][0,0]<0>()()
[111][4,0]<0>(1,2000000,1,2)()
[401][1,0]<0>(1)()
[0][0,0]<1>()()
[499][0,0]<0>()())x",
    .check = find,
};

}  // namespace wolfev::rules::slow_conditions
