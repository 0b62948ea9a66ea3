#include <algorithm>
#include <utility>

#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"
#include "analyzer/self_flow.hpp"

namespace wolfev::rules::shared_waiting_callee {
namespace {

using Pair = std::pair<EventIndex, EventIndex>;

/// Pages of one event, and events of different maps, never run at the same time.
bool can_overlap(const wolf::Event& one, const wolf::Event& other) {
  return one.is_common() || other.is_common() || (one.map == other.map && one.id != other.id);
}

/// For each event, some of the parallel events that call it, directly or not.
std::vector<std::vector<EventIndex>> parallel_callers(const Check& check) {
  constexpr std::size_t most_kept = 8;
  const wolf::EventList& events = check.facts.game().events();
  std::vector<std::vector<EventIndex>> callers(check.facts.size());
  for (const EventIndex event : check.facts.calls().order()) {
    if (events[event].start == wolf::Start::parallel) callers[event].push_back(event);
    if (callers[event].empty()) continue;
    const ScriptFacts& script = check.facts[event];
    for (const CallSite& site : check.facts.calls().sites_in(event)) {
      const std::optional<EventIndex> callee = site.only_callee();
      if (!callee || callee == event || site.reserves || !script.can_run(site.line)) continue;
      // Deep in branches, the two callers are likely to keep out of each other's way.
      if (check.tempo.rhythm(script).at(site.line).likelihood() < 0.24) continue;
      for (const EventIndex root : callers[event]) {
        std::vector<EventIndex>& known = callers[*callee];
        if (known.size() < most_kept && std::ranges::find(known, root) == known.end())
          known.push_back(root);
      }
    }
  }
  return callers;
}

std::optional<Pair> rivals_among(const Check& check, const std::vector<EventIndex>& roots) {
  const wolf::EventList& events = check.facts.game().events();
  for (std::size_t second = 1; second < roots.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      if (can_overlap(events[roots[first]], events[roots[second]]))
        return Pair(roots[first], roots[second]);
    }
  }
  return std::nullopt;
}

void check_script(Check& check, const ScriptFacts& script, Pair rivals) {
  const std::vector<SelfSet> live = live_after(script);
  const std::vector<SelfSet> set = maybe_set_before(script);
  const SelfSet parameters = parameters_of(*script.ref().common_event);
  for (Line line = 0; line < script.lines().size(); ++line) {
    const Effects& effects = script.effects()[line];
    const bool waits = effects.pause > Pause::maybe ||
                       (script.lines()[line].code() == Code::wait && effects.pause == Pause::maybe);
    const SelfSet kept = live[line] & (set[line] | parameters) & ~self_use(effects).sets;
    if (!waits || kept.none() || !script.can_run(line)) continue;
    return check.report(
        script,
        {.line = line,
         .message = message(
             "while this waits, a second caller can overwrite CSelf{}: both {} and {} run in "
             "parallel and call this event",
             "ここで待つ間に、別の呼び出しが CSelf{} を上書きする恐れがあります。並列実行の {} と "
             "{} の両方が、このイベントを呼び出します",
             first_of(kept), title_of(check.facts[rivals.first].ref()),
             title_of(check.facts[rivals.second].ref())),
         .help = message(
             "wait in the callers instead, or give each its own copy of this event",
             "ウェイトを呼び出し元に移すか、このイベントを呼び出し元ごとに複製してください")});
  }
}

void find(Check& check) {
  const std::vector<std::vector<EventIndex>> callers = parallel_callers(check);
  for (const ScriptFacts& script : check.scripts()) {
    const std::optional<Pair> rivals = rivals_among(check, callers[check.facts.index_of(script)]);
    if (rivals && script.ref().common_event != nullptr && script.control_flow() != nullptr)
      check_script(check, script, *rivals);
  }
}

}  // namespace

constinit const Rule rule{
    .name = "shared-waiting-callee",
    .summary =
        {"An event that waits with values in its self variables, and that two parallel events call",
         "セルフ変数に値を持ったままウェイトする、2つの並列イベントから呼ばれるイベント"},
    .explanation = {"All callers share one set of self variables. While the event waits for one "
                    "parallel caller, the other can call it and overwrite them, and the first then "
                    "goes on with the second's values.",
                    "セルフ変数は、すべての呼び出し元で共有されます。一方の並列イベントのためにウェ"
                    "イトしている間に、もう一方が呼び出すと値が上書きされ、先に呼んだ側がその値で続"
                    "きを実行してしまいます。"},
    .bad = R"x(TRIGGER=35
[210][3,0]<0>(500002,1,1)()

TRIGGER=35
[210][3,0]<0>(500002,1,2)()

VALINPUT_NUM=1
[180][1,0]<0>(30)()
[150][3,0]<0>(2,1600000,0)())x",
    .good = R"x(TRIGGER=35
[180][1,0]<0>(30)()
[210][3,0]<0>(500002,1,1)()

TRIGGER=35
[180][1,0]<0>(30)()
[210][3,0]<0>(500002,1,2)()

VALINPUT_NUM=1
[150][3,0]<0>(2,1600000,0)())x",
    .check = find,
};

}  // namespace wolfev::rules::shared_waiting_callee
