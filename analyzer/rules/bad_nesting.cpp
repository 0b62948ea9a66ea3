#include <algorithm>

#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"

namespace wolfev::rules::bad_nesting {
namespace {

constexpr int deepest_pasted_indent = 127;

Message describe(const Irregularity& fault, const Command& command) {
  switch (fault.kind) {
    case Irregularity::Kind::indent:
      return message("this line has indent {}, but its place calls for {}",
                     "この行のインデントは {} ですが、この位置では {} でなければなりません",
                     command.indent(), fault.expected_indent);
    case Irregularity::Kind::misplaced:
      return message("this line does not fit into the blocks around it",
                     "この行は、前後の分岐やループの構造と合っていません");
    case Irregularity::Kind::unclosed:
      return message("this branch has no branch end", "この分岐には「分岐終了」がありません");
    case Irregularity::Kind::arms: break;
  }
  return message("this condition does not have one arm for each test, in order",
                 "この条件分岐は、条件と分岐の数や順番が合っていません");
}

void find(Check& check) {
  for (const ScriptFacts& script : check.scripts()) {
    const std::span<const Command> lines = script.lines();
    const Message help = message("mend the event code, or enter the commands again in the editor",
                                 "イベントコードを直すか、エディターで入力し直してください");
    std::optional<Irregularity> fault = script.irregularity();
    if (!fault && !lines.empty() && !script.ref().script->fragment && lines.front().indent() != 0)
      fault.emplace();
    // The loop rules say more about what they cover.
    const Loops& loops = script.loops();
    if (fault && loops.stray_ends.empty() && std::ranges::all_of(loops.all, &Loop::is_regular)) {
      Finding finding{
          .line = fault->line, .message = describe(*fault, lines[fault->line]), .help = help};
      check.report(script, std::move(finding));
    }
    const auto deep = std::ranges::find_if(
        lines, [](const Command& command) { return command.indent() > deepest_pasted_indent; });
    if (deep == lines.end()) continue;
    check.report(script, {.line = static_cast<Line>(deep - lines.begin()),
                          .message = message("the editor takes indents up to {}",
                                             "エディターが扱えるインデントは {} までです",
                                             deepest_pasted_indent),
                          .help = message("move the inner blocks into another event",
                                          "内側の処理を別のイベントに分けてください")});
  }
}

}  // namespace

constinit const Rule rule{
    .name = "bad-nesting",
    .level = Level::error,
    .summary = {"Indents, arms or ends that the editor would not have made",
                "エディターでは作れないインデントや分岐の構造"},
    .explanation =
        {"The editor cancels a paste whose indents do not add up. Where such code gets in, the "
         "engine finds arms by indent and by position, so it can run the wrong arm; a fast "
         "condition with no branch end crashes Game.exe 2.10. Rules that follow the flow of an "
         "event leave it alone until this is mended.",
         "インデントのつじつまが合わないコードは、エディターが貼り付けを中止します。そうしたコード"
         "が入り込むと、エンジンは分岐をインデントと順番で探すため、違う分岐を実行することがありま"
         "す。「分岐終了」のない条件分岐では、Game.exe 2.10 "
         "が強制終了します。これを直すまで、処理の流れを追うルールはそのイベントを調べません。"},
    .bad = R"x([111][4,0]<0>(1,2000000,0,2)()
[401][1,0]<0>(1)()
[121][4,0]<2>(2000001,1,0,256)()
[0][0,0]<1>()()
[499][0,0]<0>()())x",
    .good = R"x([111][4,0]<0>(1,2000000,0,2)()
[401][1,0]<0>(1)()
[121][4,0]<1>(2000001,1,0,256)()
[0][0,0]<1>()()
[499][0,0]<0>()())x",
    .check = find,
};

}  // namespace wolfev::rules::bad_nesting
