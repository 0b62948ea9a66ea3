#include <algorithm>

#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"

namespace wolfev::rules::endless_recursion {
namespace {

class RecursionFinder {
 public:
  explicit RecursionFinder(const ProjectFacts& facts) : facts_(facts), is_trapped_(facts.size()) {
    // Every event in a recursion is presumed trapped, until a way out of it is found.
    std::vector<EventIndex> open;
    for (EventIndex event = 0; event < facts.size(); ++event) {
      is_trapped_[event] =
          facts[event].control_flow() != nullptr &&
          std::ranges::any_of(facts.calls().callees()[event], [&](EventIndex callee) {
            return facts.calls().is_recursive(event, callee);
          });
      if (is_trapped_[event]) open.push_back(event);
    }
    while (!open.empty()) {
      const EventIndex event = open.back();
      open.pop_back();
      if (!is_trapped_[event] || unavoidable_call(event)) continue;
      is_trapped_[event] = false;
      for (const EventIndex caller : facts.calls().callers()[event]) open.push_back(caller);
    }
  }

  bool is_trapped(EventIndex event) const { return is_trapped_[event]; }

  /// The first call back into the recursion, if every path comes to one.
  std::optional<Line> unavoidable_call(EventIndex event) const {
    const ScriptFacts& script = facts_[event];
    const ControlFlow& flow = *script.control_flow();
    const auto goes_on = [&](Line line) { return line == flow.exit() || !recurses(event, line); };
    const Marks reached = flow.forward().reach({0}, goes_on);
    std::optional<Line> call;
    for (Line line = 0; line < flow.exit(); ++line) {
      if (!reached[line]) continue;
      if (!call && recurses(event, line)) call = line;
      // A game's main loop can go round for ever without the call.
      const bool goes_back = goes_on(line) && script.lines()[line].code() != Code::loop_end &&
                             std::ranges::min(flow.forward()[line]) <= line;
      const bool is_endless = script.lines()[line].code() == Code::endless_loop;
      if (goes_back || is_endless || script.effects()[line].may_leave_game) return std::nullopt;
    }
    return reached[flow.exit()] ? std::nullopt : call;
  }

 private:
  bool recurses(EventIndex event, Line line) const {
    if (!facts_[event].effects()[line].calls) return false;
    const std::optional<EventIndex> callee = facts_.calls().site_at(event, line)->only_callee();
    return callee && is_trapped_[*callee] && facts_.calls().is_recursive(event, *callee);
  }

  const ProjectFacts& facts_;
  std::vector<bool> is_trapped_;
};

void find(Check& check) {
  const RecursionFinder finder(check.facts);
  for (const ScriptFacts& script : check.scripts()) {
    const EventIndex event = check.facts.index_of(script);
    if (!finder.is_trapped(event)) continue;
    check.report(
        script,
        {.line = *finder.unavoidable_call(event),
         .message = message("this call always leads back to this event, so the calls nest until "
                            "the engine stops with an error",
                            "この呼び出しは必ずこのイベントに戻ってくるため、入れ子が深くなり続けて"
                            "エラーになります"),
         .help = message(
             "put the call in a condition that ends the recursion, or repeat with a loop",
             "再帰が終わるように呼び出しを条件分岐に入れるか、ループで繰り返してください")});
  }
}

}  // namespace

constinit const Rule rule{
    .name = "endless-recursion",
    .level = Level::error,
    .summary = {"Events that call each other on every path",
                "どの経路でも自分自身の呼び出しに戻るイベント"},
    .explanation =
        {"Calls can nest 500 deep; the next one is an error. An event that calls itself on every "
         "path, directly or through others, always gets there, even if it waits on the way.",
         "呼び出しの入れ子は 500 "
         "段までで、それを超えるとエラーになります。直接でも、ほかのイベント経由でも、どの経路でも"
         "自分を呼ぶイベントは、途中にウェイトがあっても必ず上限に達します。"},
    .bad = R"x([121][4,0]<0>(2000001,1,0,256)()
[210][2,0]<0>(500000,0)())x",
    .good = R"x([121][4,0]<0>(2000001,1,0,256)()
[111][4,0]<0>(1,2000001,10,4)()
[401][1,0]<0>(1)()
[210][2,0]<1>(500000,0)()
[0][0,0]<1>()()
[499][0,0]<0>()())x",
    .check = find,
};

}  // namespace wolfev::rules::endless_recursion
