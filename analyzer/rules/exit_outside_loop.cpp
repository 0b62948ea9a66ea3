#include <algorithm>

#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"

namespace wolfev::rules::exit_outside_loop {
namespace {

void find(Check& check) {
  for (const Code code : {Code::break_loop, Code::continue_loop}) {
    check.each(code, [&](const ScriptFacts& script, Line line) {
      const Loops& loops = script.loops();
      const bool is_certain = script.is_whole_event() && loops.stray_ends.empty();
      if (!is_certain || !std::ranges::binary_search(loops.stray_exits, line)) return;
      check.report(script, {.line = line,
                            .message = message("this \"{}\" is in no loop, so it does nothing",
                                               "この「{}」はループの外にあるため、何もしません",
                                               *name_of(code)),
                            .help = message("to stop here, use \"End event\" (イベント処理中断); a "
                                            "loop in the caller is out of its reach",
                                            "ここで終えるなら「イベント処理中断」を使ってください。"
                                            "呼び出し元のループには効きません")});
    });
  }
}

}  // namespace

constinit const Rule rule{
    .name = "exit-outside-loop",
    .summary = {"A break or continue that is in no loop",
                "ループの外にある「ループ中断」や「ループ開始へ戻る」"},
    .explanation = {"It does nothing, and the lines below it run. It does not leave a condition, "
                    "and it does not reach a loop in the event that called this one.",
                    "何も起こらず、その下の行がそのまま実行されます。条件分岐から抜けることも、呼び"
                    "出し元のイベントのループに作用することもありません。"},
    .bad = R"x([111][4,0]<0>(1,2000000,0,2)()
[401][1,0]<0>(1)()
[171][0,0]<1>()()
[0][0,0]<1>()()
[499][0,0]<0>()()
[121][4,0]<0>(2000001,1,0,256)())x",
    .good = R"x([111][4,0]<0>(1,2000000,0,2)()
[401][1,0]<0>(1)()
[172][0,0]<1>()()
[0][0,0]<1>()()
[499][0,0]<0>()()
[121][4,0]<0>(2000001,1,0,256)())x",
    .check = find,
};

}  // namespace wolfev::rules::exit_outside_loop
