#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"
#include "analyzer/self_flow.hpp"
#include "model/views/call.hpp"

namespace wolfev::rules::call_mismatch {
namespace {

class CallChecker {
 public:
  explicit CallChecker(const Check& check)
      : facts_(check.facts), tempo_(check.tempo), inputs_(facts_.size()) {}

  std::optional<Finding> judge(const Call& call, EventIndex callee) const {
    std::optional<Finding> finding = judge_result(call, *facts_[callee].ref().common_event);
    return finding ? finding : judge_arguments(call, callee);
  }

 private:
  static std::optional<Finding> judge_result(const Call& call, const CommonEvent& callee) {
    if (!call.result) return std::nullopt;
    const Variable result{Bank::own_self, 0, callee.result.self_variable};
    if (!result.has_address()) {
      return Finding{
          .message =
              message("common event {} returns nothing, so the variable keeps its old value",
                      "コモンイベント {} は結果を返さないため、変数は前の値のままです", callee.id),
          .help = message("in that event's settings, choose the self variable to return",
                          "そのイベントの設定で、「結果を返す」セルフ変数を選んでください")};
    }
    const std::optional<Variable> target = Variable::at(*call.result);
    if (!target || target->is_string() == result.is_string()) return std::nullopt;
    return Finding{.message = message(
                       "common event {} returns a {}, which this variable cannot hold",
                       "コモンイベント {} の結果は{}なので、この変数には入りません", callee.id,
                       result.is_string() ? Phrase{"string", "文字列"} : Phrase{"number", "数値"}),
                   .help = message("receive it in a variable of that kind",
                                   "同じ種類の変数で受け取ってください")};
  }

  std::optional<Finding> judge_arguments(const Call& call, EventIndex callee) const {
    const CommonEvent& event = *facts_[callee].ref().common_event;
    const Parameters& wanted = event.parameters;
    if (call.numbers.size() == wanted.number_count && call.strings.size() == wanted.string_count)
      return std::nullopt;
    SelfSet passed;
    for (std::size_t k = 0; k < call.numbers.size(); ++k) passed.set(k);
    for (std::size_t k = 0; k < call.strings.size(); ++k) passed.set(wolf::first_string_self + k);
    const SelfSet stale = parameters_of(event) & ~passed & inputs_of(callee);
    const bool has_surplus = (passed & ~parameters_of(event)).any();
    return Finding{
        .message = message(
            "this passes {} numbers and {} strings, but common event {} takes {} and {}{}",
            "引数は数値 {} 個と文字列 {} 個ですが、コモンイベント {} の設定は {} 個と {} 個です{}",
            call.numbers.size(), call.strings.size(), event.id, wanted.number_count,
            wanted.string_count,
            stale.any() ? message(", so CSelf{} keeps the last call's value",
                                  "。CSelf{} には前回の値が残ります", first_of(stale))
                        : Message()),
        .help = message("open the call's dialog, check its arguments, and confirm it",
                        "この呼び出しのダイアログを開き、引数を確認して入力し直してください"),
        .level = stale.any() || has_surplus ? Level::warning : Level::note};
  }

  /// The self variables that the event reads, whatever its branches do, before it sets them.
  const SelfSet& inputs_of(EventIndex event) const {
    return inputs_[event].get([&] {
      const ScriptFacts& script = facts_[event];
      SelfSet inputs;
      if (script.control_flow() == nullptr) return inputs;
      const std::vector<SelfSet> set_before = maybe_set_before(script);
      for (Line line = 0; line < script.lines().size(); ++line) {
        const Role role = script.lines()[line].role();
        // An argument that is only tested is an option, which callers leave out on purpose.
        if (role == Role::branch || tempo_.rhythm(script).at(line).likelihood() < 1) continue;
        inputs |= self_use(script.effects()[line]).reads & ~set_before[line];
      }
      return inputs;
    });
  }

  const ProjectFacts& facts_;
  const Tempo& tempo_;
  std::vector<Lazy<SelfSet>> inputs_;
};

void find(Check& check) {
  const CallChecker checker(check);
  check.each_call([&](const ScriptFacts& script, const CallSite& site) {
    const std::optional<EventIndex> callee = site.only_callee();
    if (!callee || site.reserves) return;
    // Bare event code has no settings, and a call through a variable cannot have arguments.
    const ScriptRef& target = check.facts[*callee].ref();
    const Call call = Call::of(script.lines()[site.line]);
    if (target.common_event == nullptr || target.script->fragment ||
        call.target.kind == CallTarget::Kind::variable)
      return;
    if (std::optional<Finding> finding = checker.judge(call, *callee)) {
      finding->line = site.line;
      check.report(script, std::move(*finding));
    }
  });
}

}  // namespace

constinit const Rule rule{
    .name = "call-mismatch",
    .summary = {"A call whose arguments or result do not match the event's settings",
                "引数や結果が、呼び出し先の設定と合わない呼び出し"},
    .explanation =
        {"A call keeps the arguments that it had when it was entered, even after the "
         "event's settings change. An argument that is not passed keeps the value of "
         "the last call, not its default; if the event only tests it, or uses it only in a branch, "
         "this is a note. "
         "A result of the wrong kind is not stored.",
         "呼び出し先の設定を後から変えても、呼び出しの引数は入力したときのままです。渡さ"
         "れなかった引数には、初期値ではなく前回の値が残ります（その引数を判定や分岐の中でしか使わ"
         "ないイベントなら「参考」になります）。種類の違う結果は代入されません。"},
    .bad = R"x([210][3,0]<0>(500001,1,7)()

VALINPUT_NUM=2
[121][4,0]<0>(2000000,1600000,1600001,8192)())x",
    .good = R"x([210][4,0]<0>(500001,2,7,1)()

VALINPUT_NUM=2
[121][4,0]<0>(2000000,1600000,1600001,8192)())x",
    .check = find,
};

}  // namespace wolfev::rules::call_mismatch
