#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"

namespace wolfev::rules::mispaired_loop {
namespace {

Finding with_other_end(const Loop& loop) {
  Finding finding{.line = loop.start, .related = {*loop.end}};
  if (loop.nested_end) {
    finding.related.push_back(*loop.nested_end);
    finding.message = message(
        "by indent, the engine ends this loop at line {}, but the nesting suggests line {}",
        "インデント上、このループは {} 行目で終わりますが、入れ子の順では {} 行目のはずです",
        *loop.end, *loop.nested_end);
    finding.help =
        message("give each loop end the indent of its own start, and indent inner loops further",
                "「ループここまで」のインデントをそれぞれの先頭にそろえ、内側のループはより深くして"
                "ください");
  } else {
    finding.message = message(
        "by indent, the engine ends this loop at line {}, but that loop end closes another loop",
        "インデント上、このループは {} "
        "行目で終わりますが、それは別のループの「ループここまで」です",
        *loop.end);
    finding.help = message("give each loop a loop end of its own",
                           "それぞれのループに「ループここまで」を置いてください");
  }
  return finding;
}

Finding with_other_head(const Loop& loop) {
  return {
      .line = loop.start,
      .related = {loop.head, *loop.end},
      .message = message("line {0} has the loop's own indent, so any repeat starts below line {0} "
                         "and not at the top",
                         "{0} 行目のインデントがループと同じなので、繰り返すときは先頭ではなく {0} "
                         "行目の下から再開されます",
                         loop.head),
      .help = message("indent every line of the body further than the loop",
                      "ループの中の行は、すべてループより深いインデントにしてください"),
  };
}

void check_script(Check& check, const ScriptFacts& script) {
  for (const Loop& loop : script.loops().all) {
    if (!loop.end || loop.is_regular()) continue;
    check.report(script,
                 loop.end != loop.nested_end ? with_other_end(loop) : with_other_head(loop));
  }
}

void find(Check& check) {
  for (const ScriptFacts& script : check.scripts()) check_script(check, script);
}

}  // namespace

constinit const Rule rule{
    .name = "mispaired-loop",
    .level = Level::error,
    .summary = {"A loop that its indents pair differently from its nesting",
                "インデントによる対応が、入れ子の順と食い違うループ"},
    .explanation =
        {"The engine does not count loop starts and ends. To leave a loop it looks for the next "
         "loop "
         "end with the start's indent, and to repeat it looks for the nearest line above with the "
         "end's indent, whatever that line is.\n\n"
         "So with edited indents a break can land inside the loop that it meant to leave, and "
         "later "
         "iterations can skip the top of the body. Both were observed on Game.exe 2.10.",
         "ウディタは、ループの先頭と終わりの数を数えていません。ループを抜けるときは先頭と同じイン"
         "デントの"
         "「ループここまで」を探し、繰り返すときは終わりと同じインデントの直前の行を、種類を問わず"
         "探します。\n\n"
         "そのため、インデントを書き換えると、ループ中断が抜けるはずのループの中に着地したり、"
         "2回目以降で中身の前半が飛ばされたりします。どちらも Game.exe 2.10 "
         "で確認された動作です。"},
    .bad = R"([179][1,0]<0>(10)()
[121][4,0]<0>(2000000,1,0,256)()
[121][4,0]<1>(2000001,1,0,256)()
[0][0,0]<1>()()
[498][0,0]<0>()())",
    .good = R"([179][1,0]<0>(10)()
[121][4,0]<1>(2000000,1,0,256)()
[121][4,0]<1>(2000001,1,0,256)()
[0][0,0]<1>()()
[498][0,0]<0>()())",
    .check = find,
};

}  // namespace wolfev::rules::mispaired_loop
