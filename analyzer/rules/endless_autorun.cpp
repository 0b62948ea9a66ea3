#include <algorithm>
#include <set>

#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"
#include "analyzer/start_conditions.hpp"

namespace wolfev::rules::endless_autorun {
namespace {

/// Whether nothing in the event or its callees can change whether it starts again.
bool cannot_stop(const Check& check, EventIndex event) {
  const std::vector<std::int32_t> variables = start_variables(check.facts, event);
  const auto changes_by_itself = [&](std::int32_t address) {
    const std::optional<Variable> variable = Variable::at(address);
    return !variable || (variable->bank >= Bank::random && variable->bank != Bank::common_self);
  };
  if (std::ranges::any_of(variables, changes_by_itself)) return false;

  // Past this it is given the benefit of the doubt, which keeps many such events linear.
  std::size_t lines_left = 5000;
  std::set<EventIndex> seen{event};
  for (std::vector<EventIndex> open{event}; !open.empty();) {
    const EventIndex next = open.back();
    open.pop_back();
    const ScriptFacts& script = check.facts[next];
    if (!script.lines_with(Code::erase_event).empty()) return false;
    for (const Effects& effects : script.effects().all()) {
      const auto is_written = [&](std::int32_t address) { return effects.may_write(address); };
      if (effects.reserves || effects.may_leave_game || std::ranges::any_of(variables, is_written))
        return false;
      if (next != event && lines_left-- == 0) return false;
    }
    for (const EventIndex callee : check.facts.calls().callees()[next]) {
      if (seen.insert(callee).second) open.push_back(callee);
    }
  }
  return true;
}

void find(Check& check) {
  for (const ScriptFacts& script : check.scripts()) {
    const EventIndex event = check.facts.index_of(script);
    if (check.facts.game().events()[event].start != wolf::Start::automatic) continue;
    const auto first = std::ranges::find_if_not(script.lines(), is_filler, &Command::code);
    if (first == script.lines().end() || check.facts.calls().can_wait(event) ||
        !cannot_stop(check, event))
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
