#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"

namespace wolfev::rules::unreachable_code {
namespace {

/// What authors leave behind a jump or an end without meaning it to run.
bool is_harmless(const Command& command) {
  const Code code = command.code();
  const Role role = command.role();
  return is_filler(code) || code == Code::label || code == Code::debug_text || code == Code::wait ||
         code == Code::end_event || code == Code::break_loop || code == Code::continue_loop ||
         code == Code::jump || role == Role::arm || role == Role::branch_end ||
         role == Role::loop_end;
}

void check_script(Check& check, const ScriptFacts& script) {
  const std::span<const Command> lines = script.lines();
  std::optional<Line> last_run;
  auto loop = script.loops().all.begin();
  for (Line line = 0; line < lines.size(); ++line) {
    while (loop != script.loops().all.end() && loop->start < line) ++loop;
    if (loop != script.loops().all.end() && loop->start == line && loop->is_disabled()) {
      line = *loop->end;
    } else if (script.can_run(line)) {
      last_run = line;
    } else if (last_run && !is_harmless(lines[line])) {
      // Ending an event at its top level is how authors park code, as with a 0-count loop.
      const Command& last = lines[*last_run];
      const bool is_parked =
          last.code() == Code::end_event && last.indent() == lines.front().indent();
      check.report(script, {.line = line,
                            .related = {*last_run},
                            .message = message("nothing can reach this line",
                                               "この行が実行されることはありません"),
                            .help = message("move it above line {}, or delete it; to keep it "
                                            "switched off, put it in a 0-count loop",
                                            "{} "
                                            "行目より上に移すか、削除してください。無効のまま残すな"
                                            "ら、0回ループに入れてください",
                                            *last_run),
                            .level = is_parked ? Level::note : Level::warning});
      last_run.reset();
    }
  }
}

void find(Check& check) {
  for (const ScriptFacts& script : check.scripts()) {
    if (script.control_flow() != nullptr) check_script(check, script);
  }
}

}  // namespace

constinit const Rule rule{
    .name = "unreachable-code",
    .summary = {"Code that nothing can reach", "決して実行されないコード"},
    .explanation =
        {"Lines below a break, a jump, \"End event\" or a loop with no way out never run, unless a "
         "jump reaches a label among them. Code in a 0-count loop is switched off on purpose and "
         "is not reported. Code parked below an \"End event\" at the event's top level is a note.",
         "ループ中断、ジャンプ、イベント処理中断、出口のないループの下の行は、そこにあるラベルへ飛"
         "んでこない限り実行されません。0回ループの中は意図して無効にしたものなので、指摘しません。"
         "分岐の外の「イベント処理中断」の下に残したコードは「参考」になります。"},
    .bad = R"x([111][4,0]<0>(1,2000000,0,2)()
[401][1,0]<0>(1)()
[172][0,0]<1>()()
[121][4,0]<1>(2000001,1,0,256)()
[0][0,0]<1>()()
[499][0,0]<0>()())x",
    .good = R"x([111][4,0]<0>(1,2000000,0,2)()
[401][1,0]<0>(1)()
[121][4,0]<1>(2000001,1,0,256)()
[172][0,0]<1>()()
[0][0,0]<1>()()
[499][0,0]<0>()())x",
    .check = find,
};

}  // namespace wolfev::rules::unreachable_code
