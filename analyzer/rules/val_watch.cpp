#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"

namespace wolfev::rules::val_watch {
namespace {

void find(Check& check) {
  for (const ScriptFacts& script : check.scripts()) {
    if (script.ref().common_event == nullptr) continue;
    for (const Line line : script.lines_with(Code::debug_text)) {
      if (!script.lines()[line].string_at(0).starts_with("ValWatch:")) continue;
      check.report(
          script,
          {.line = line,
           .message = message(
               "in test play, `ValWatch:` makes every common event 6 to 10 times as slow, even "
               "from dead code",
               "「ValWatch:」があると、実行されない行でも、テストプレイ中のコモンイベント全体が "
               "6～10 倍遅くなります"),
           .help = message("delete it, or turn it into a comment, once you have done debugging",
                           "調べ終わったら、削除するかコメント文にしてください")});
    }
  }
}

}  // namespace

constinit const Rule rule{
    .name = "val-watch",
    .summary = {"A `ValWatch:` debug text left in a common event",
                "コモンイベントに残った「ValWatch:」のデバッグ文"},
    .explanation =
        {"By the manual, one anywhere in a common event turns the fast path off for all of them in "
         "test play, even from a 0-count loop. They then take 6 to 10 times as long, and overflow "
         "differently. It has no effect in normal play on Game.exe 2.10.",
         "マニュアルによると、コモンイベントのどこかに1つでもあれば、0回ループの中でも、テストプレ"
         "イ中はすべてのコモンイベントの高速化が無効になります。処理時間は 6～10 "
         "倍になり、桁あふれの結果も変わります。Game.exe 2.10 の通常プレイには影響しません。"},
    .bad = R"x([106][0,1]<0>()("ValWatch:2000000"))x",
    .good = R"x([103][0,1]<0>()("ValWatch:2000000"))x",
    .check = find,
};

}  // namespace wolfev::rules::val_watch
