#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"
#include "analyzer/self_flow.hpp"
#include "model/views/call.hpp"

namespace wolfev::rules::self_lost_in_recursion {
namespace {

/// Those that a call of the event itself gives a new value.
SelfSet passed_by(const Call& call, const ScriptRef& script) {
  SelfSet selves;
  for (std::size_t k = 0; k < call.numbers.size(); ++k) {
    selves[k] = own_self_index(call.numbers[k].value, script) != k;
  }
  for (std::size_t k = 0; k < call.strings.size(); ++k) {
    const std::size_t index = wolf::first_string_self + k;
    selves[index] =
        call.strings[k].is_literal || own_self_index(call.strings[k].address, script) != index;
  }
  return selves;
}

void check_script(Check& check, const ScriptFacts& script) {
  const CallGraph& calls = check.facts.calls();
  const EventIndex event = check.facts.index_of(script);
  Lazy<std::vector<SelfSet>> live;
  Lazy<std::vector<SelfSet>> unset;
  for (const CallSite& site : calls.sites_in(event)) {
    const std::optional<EventIndex> callee = site.only_callee();
    if (!callee || site.reserves || !calls.is_recursive(event, *callee) ||
        !script.can_run(site.line))
      continue;
    // What an inner call sets on only some paths may be on none that this call takes.
    const std::vector<SelfSet>& unset_before =
        unset.get([&] { return maybe_unset_before(script); });
    const bool is_direct = callee == event;
    SelfSet lost = ~unset_before.back();
    if (is_direct) lost |= passed_by(Call::of(script.lines()[site.line]), script.ref());
    lost &= live.get([&] { return live_after(script); })[site.line] &
            ~self_use(script.effects()[site.line]).sets;
    // Reading the result variable just after the call is how some events receive the result.
    const auto result = static_cast<std::size_t>(script.ref().common_event->result.self_variable);
    if (result < lost.size()) lost.reset(result);
    if (lost.none()) continue;
    check.report(
        script,
        {.line = site.line,
         .message = message(
             "CSelf{} is used after this call, but the call runs this same event, which overwrites "
             "it",
             "CSelf{} はこの後で使われますが、この呼び出しで同じイベントが動くため、上書きされます",
             first_of(lost)),
         .help =
             message("save it in a changeable database across the call, one record for each depth",
                     "呼び出しの前に、深さごとに可変DBへ退避して、後で戻してください"),
         // Through other events, the call may never come back here.
         .level = is_direct ? Level::warning : Level::note});
  }
}

void find(Check& check) {
  for (const ScriptFacts& script : check.scripts()) {
    if (script.ref().common_event != nullptr && script.control_flow() != nullptr)
      check_script(check, script);
  }
}

}  // namespace

constinit const Rule rule{
    .name = "self-lost-in-recursion",
    .summary = {"A value kept in a self variable across a recursive call",
                "再帰呼び出しをまたいで使われるセルフ変数"},
    .explanation =
        {"A common event has one set of self variables, however deep it is called. After it calls "
         "itself, its arguments and whatever it always sets hold the inner call's values.",
         "コモンイベントのセルフ変数は、何重に呼び出されても1組だけです。自分自身を呼び出した後は、"
         "引数や、必ず代入する変数が、内側の呼び出しの値に変わっています。"},
    .bad = R"x(VALINPUT_NUM=1
[111][4,0]<0>(1,1600000,0,0)()
[401][1,0]<0>(1)()
[121][4,0]<1>(1600010,1600000,1,4096)()
[210][3,0]<1>(500000,1,1600010)()
[121][4,0]<1>(2000000,1600000,0,256)()
[0][0,0]<1>()()
[499][0,0]<0>()())x",
    .good = R"x(VALINPUT_NUM=1
[111][4,0]<0>(1,1600000,0,0)()
[401][1,0]<0>(1)()
[121][4,0]<1>(2000000,1600000,0,256)()
[121][4,0]<1>(1600010,1600000,1,4096)()
[210][3,0]<1>(500000,1,1600010)()
[0][0,0]<1>()()
[499][0,0]<0>()())x",
    .check = find,
};

}  // namespace wolfev::rules::self_lost_in_recursion
