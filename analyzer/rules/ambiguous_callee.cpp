#include <map>
#include <set>

#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"
#include "model/views/call.hpp"

namespace wolfev::rules::ambiguous_callee {
namespace {

void find(Check& check) {
  const wolf::EventList& events = check.facts.game().events();
  // By the event that a name reaches: another event with that name.
  std::map<EventIndex, std::int32_t> hidden;
  for (EventIndex event = 0; event < check.facts.size(); ++event) {
    if (!events[event].is_common()) continue;
    const EventIndex reached = *events.named(events[event].name);
    if (reached != event) hidden.emplace(reached, events[event].id);
  }
  std::set<EventIndex> reported;
  check.each_call([&](const ScriptFacts& script, const CallSite& site) {
    const std::optional<EventIndex> callee = site.only_callee();
    if (!callee || script.lines()[site.line].code() != Code::call_by_name ||
        !hidden.contains(*callee))
      return;
    check.report(
        script,
        {.line = site.line,
         .message =
             message("common events {0} and {1} share the name \"{2}\"; this call reaches {1}",
                     "コモンイベント {0} と {1} は同じ名前（{2}）です。呼び出されるのは {1} です",
                     hidden[*callee], events[*callee].id, events[*callee].name),
         .help = message("rename the one that is not meant", "使わないほうの名前を変えてください"),
         // One renaming mends every call.
         .level = reported.insert(*callee).second ? Level::warning : Level::note});
  });
}

}  // namespace

constinit const Rule rule{
    .name = "ambiguous-callee",
    .summary = {"A call by a name that two common events share",
                "2つのコモンイベントが持つ名前での呼び出し"},
    .explanation =
        {"The engine calls the one with the highest ID. After copying an event to keep the old "
         "version, edits to the original then seem to have no effect. The first such call is a "
         "warning and the others are notes.",
         "ID "
         "が最も大きいものが呼び出されます。古い版を残そうとイベントをコピーすると、元のほうをいく"
         "ら直しても反映されなくなります。最初の呼び出しが警告に、残りは「参考」になります。"},
    .bad = R"x([300][2,1]<0>(0,0)("Heal")

COMMON_NAME=Heal
[121][4,0]<0>(2000001,1,0,256)()

COMMON_NAME=Heal
[121][4,0]<0>(2000001,1,0,256)())x",
    .good = R"x([300][2,1]<0>(0,0)("Heal")

COMMON_NAME=Heal
[121][4,0]<0>(2000001,1,0,256)()

COMMON_NAME=Heal (old)
[121][4,0]<0>(2000001,1,0,256)())x",
    .check = find,
};

}  // namespace wolfev::rules::ambiguous_callee
