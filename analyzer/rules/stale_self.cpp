#include <algorithm>
#include <array>
#include <map>

#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"
#include "analyzer/self_flow.hpp"
#include "model/ascii.hpp"
#include "model/views/set_variable.hpp"

namespace wolfev::rules::stale_self {
namespace {

/// For each common event's ID: the self variables that other events write, or that start it.
std::map<std::int32_t, SelfSet> set_from_outside(const ProjectFacts& facts) {
  std::map<std::int32_t, SelfSet> selves;
  for (EventIndex event = 0; event < facts.size(); ++event) {
    for (const Access& access : facts[event].effects().all_accesses()) {
      if (access.address < Variable{Bank::common_self}.address() || !access.writes()) continue;
      const std::optional<Variable> variable = Variable::at(access.address);
      if (!variable) continue;
      selves[variable->group] |=
          own_selves({Variable{Bank::own_self, 0, variable->index}.address(), access.count});
    }
  }
  return selves;
}

bool is_named_as_temporary(const ScriptFacts& script, std::size_t index) {
  const std::vector<std::string_view>& names = script.ref().common_event->self_names;
  const std::string name =
      index < names.size() ? to_lower(decode(names[index], script.ref().file->encoding)) : "";
  return std::ranges::any_of(std::array{"一時変数", "作業", "ループ", "temp", "tmp", "loop"},
                             [&](const char* word) { return name.starts_with(word); });
}

/// How a script uses its self variables, taken all together.
struct Uses {
  SelfSet written;
  SelfSet set;
  /// Changed from their old values in a loop that does not wait.
  SelfSet accumulated;
  /// Read by something other than its own update.
  SelfSet observed;
  /// Kept within bounds by `%=`: a counter that is meant to go round.
  SelfSet cyclic;
  /// Read at a line that no setting of it is certain to come before.
  SelfSet exposed;
  bool has_pointer = false;

  Uses(const Check& check, const ScriptFacts& script) {
    const Rhythm& rhythm = check.tempo.rhythm(script);
    // For each indent: those that the lines above have set, in this body or one around it.
    std::vector<SelfSet> set_above(1);
    for (Line line = 0; line < script.lines().size(); ++line) {
      const Command& command = script.lines()[line];
      set_above.resize(static_cast<std::size_t>(command.indent()) + 1, set_above.back());
      if (command.code() == Code::label) std::ranges::fill(set_above, SelfSet());
      const Effects& effects = script.effects()[line];
      if (effects.accesses.empty() && !effects.writes_anything) continue;
      const SelfUse use = self_use(effects);
      written |= use.writes;
      set |= use.sets;
      observed |= use.reads & ~use.writes;
      exposed |= use.reads & ~set_above.back();
      set_above.back() |= use.sets;
      if ((use.writes & use.reads).any()) note_update(command, use, rhythm.at(line));
      has_pointer |= effects.writes_anything ||
                     std::ranges::any_of(effects.accesses, [](const Access& access) {
                       return access.writes() && !access.is_direct();
                     });
    }
  }

 private:
  void note_update(const Command& command, const SelfUse& use, const Rhythm::Pace& pace) {
    if (command.code() == Code::set_variable &&
        SetVariable::of(command).assignment == Assignment::remainder) {
      cyclic |= use.writes;
    }
    if (pace.passes.count > 1) accumulated |= use.writes & use.reads;
  }
};

Finding stale(Line line, std::size_t index, bool is_written) {
  if (!is_written) {
    return {.line = line,
            .message = message("CSelf{} is read, but nothing ever sets it",
                               "CSelf{} は読まれていますが、どこでも代入されていません", index),
            .help = message("check that it is the variable that you mean",
                            "変数の番号が正しいか確認してください"),
            .level = Level::note};
  }
  return {.line = line,
          .message = message(
              "CSelf{} is read before it is set, so it holds what the last call left in it",
              "CSelf{} は代入より先に読まれるため、前回の呼び出しの値が残っています", index),
          .help = message(
              "set it at the top of the event: self variables are not cleared between calls",
              "イベントの最初で代入してください。セルフ変数は、呼び出しのたびに初期化されるわけでは"
              "ありません")};
}

void check_script(Check& check, const ScriptFacts& script, SelfSet settled) {
  const Uses uses(check, script);
  if (uses.has_pointer) return;
  const CommonEvent& event = *script.ref().common_event;
  SelfSet matters = uses.observed;
  if (const auto result = static_cast<std::size_t>(event.result.self_variable);
      result < matters.size())
    matters.set(result);
  settled |= ~matters | ~uses.exposed | uses.cyclic;
  // Any argument can be passed, whatever the event's settings say.
  for (std::size_t index = 0; index <= wolf::last_string_self; ++index) settled.set(index);
  // An event that starts by itself counts across its runs on purpose.
  const SelfSet never_reset =
      event.condition.trigger() == Trigger::called ? uses.accumulated & ~uses.set : SelfSet();
  for (std::size_t index = 0; index < settled.size(); ++index) {
    if (settled[index] || !uses.written[index] || never_reset[index]) continue;
    settled[index] = !is_named_as_temporary(script, index);
  }
  const bool depends_on_path = (uses.set & ~settled).any();
  const std::vector<SelfSet> set_before =
      depends_on_path ? maybe_set_before(script) : std::vector<SelfSet>();
  for (Line line = 0; line < script.lines().size() && !settled.all(); ++line) {
    if (script.effects()[line].accesses.empty() || !script.can_run(line)) continue;
    SelfSet unset = self_use(script.effects()[line]).reads & ~settled;
    if (depends_on_path) unset &= ~set_before[line];
    for (; unset.any(); unset &= ~settled) {
      const std::size_t index = first_of(unset);
      settled.set(index);
      check.report(script, stale(line, index, uses.written[index]));
    }
  }
}

void find(Check& check) {
  if (!check.facts.project().whole) return;
  std::map<std::int32_t, SelfSet> outside = set_from_outside(check.facts);
  for (const ScriptFacts& script : check.scripts()) {
    if (script.ref().common_event != nullptr && script.control_flow() != nullptr) {
      check_script(check, script, outside[script.ref().event_id()]);
    }
  }
}

}  // namespace

constinit const Rule rule{
    .name = "stale-self",
    .summary = {"A self variable that is plainly meant as a local, but is read before it is set",
                "一時的な変数として使われているのに、代入より先に読まれるセルフ変数"},
    .explanation =
        {"A common event's self variables keep their values from one call to the next. So an event "
         "that counts up from an assumed 0 works the first time only. A variable counts as a local "
         "if a loop adds to it and nothing resets it, or if its name starts with a word such as "
         "一時変数 or temp. One that nothing sets at all is a note.",
         "コモンイベントのセルフ変数は、呼び出しが終わっても値が残ります。0 "
         "から始まるつもりで数えるイベントは、初回しか正しく動きません。ループで加算されるのにどこ"
         "でも初期化されない変数と、名前が「一時変数」や temp "
         "などで始まる変数が対象です。どこでも代入されない変数は「参考」になります。"},
    .bad = R"x([179][1,0]<0>(3)()
[121][4,0]<1>(1600010,5,0,256)()
[0][0,0]<1>()()
[498][0,0]<0>()()
[121][4,0]<0>(2000000,1600010,0,0)())x",
    .good = R"x([121][4,0]<0>(1600010,0,0,0)()
[179][1,0]<0>(3)()
[121][4,0]<1>(1600010,5,0,256)()
[0][0,0]<1>()()
[498][0,0]<0>()()
[121][4,0]<0>(2000000,1600010,0,0)())x",
    .check = find,
};

}  // namespace wolfev::rules::stale_self
