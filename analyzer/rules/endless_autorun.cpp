#include <algorithm>

#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"
#include "analyzer/start_conditions.hpp"

namespace wolfev::rules::endless_autorun {
namespace {

void find(Check& check) {
  for (const ScriptFacts& script : check.scripts()) {
    const EventIndex event = check.facts.index_of(script);
    if (check.facts.game().events()[event].start != wolf::Start::automatic) continue;
    const auto first = std::ranges::find_if_not(script.lines(), is_filler, &Command::code);
    if (first == script.lines().end() || check.facts.calls().can_wait(event) ||
        !cannot_stop(check.facts, event))
      continue;
    check.report(script,
                 {.line = static_cast<Line>(first - script.lines().begin()),
                  .message = message("once it starts, this automatic event restarts for ever: it "
                                     "never waits, and nothing in it turns it off",
                                     "この自動実行イベントは、ウェイトも、起動条件を変える処理もな"
                                     "いため、一度始まると止まりません"),
                  .help = message(
                      "end it by changing the variable that it starts on, or with \"Erase event\" "
                      "(イベントの一時消去)",
                      "最後に起動条件の変数を変えるか、「イベントの一時消去」を入れてください")});
  }
}

}  // namespace

constinit const Rule rule{
    .name = "endless-autorun",
    .level = Level::error,
    .summary = {"An automatic event that never waits and never turns itself off",
                "ウェイトせず、自分を止めることもない自動実行イベント"},
    .explanation =
        {"While its condition holds, an automatic event restarts in the same frame, and no other "
         "event gets a turn to change that condition. So it must turn itself off, or wait.",
         "自動実行イベントは、起動条件を満たしている間、同じフレームの中で繰り返し起動します。ほか"
         "のイベントが条件を変える機会はないので、自分で止めるか、ウェイトする必要があります。"},
    .bad = R"x(TRIGGER=33
[121][4,0]<0>(2000001,1,0,256)())x",
    .good = R"x(TRIGGER=33
[121][4,0]<0>(2000001,1,0,256)()
[121][4,0]<0>(2000000,1,0,0)())x",
    .check = find,
};

}  // namespace wolfev::rules::endless_autorun
