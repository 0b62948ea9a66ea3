#include <algorithm>
#include <set>

#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"

namespace wolfev::rules::endless_loop {
namespace {

/// The lines from which the event can still end, wait or leave the game.
Marks lines_with_a_way_out(const Check& check, const ScriptFacts& script) {
  const ControlFlow& flow = *script.control_flow();
  std::vector<Graph::Node> ways{static_cast<Graph::Node>(flow.exit())};
  for (Graph::Node line = 0; line < flow.exit(); ++line) {
    if (check.facts.can_wait(script, line) || script.effects()[line].may_leave_game)
      ways.push_back(line);
  }
  return flow.backward().reach(std::move(ways));
}

void check_script(Check& check, const ScriptFacts& script) {
  const Marks escapes = lines_with_a_way_out(check, script);
  const Graph& flow = script.control_flow()->forward();
  std::optional<Graph::Components> cycles;
  std::set<Graph::Node> reported;
  for (Line line = script.lines().size(); line-- > 0;) {
    if (escapes[line] || !script.can_run(line)) continue;
    const Line top = *std::ranges::min_element(flow[line]);
    if (top > line) continue;
    if (!cycles) cycles = flow.components();
    const auto stays = [&](Line next) { return cycles->of[next] == cycles->of[line]; };
    if (!std::ranges::all_of(flow[line], stays) || !reported.insert(cycles->of[line]).second)
      continue;
    const bool is_jump = script.lines()[line].code() == Code::jump;
    check.report(script,
                 {.line = is_jump ? line : top - 1,
                  .related = {is_jump ? top : line},
                  .message = message(
                      "this {} never waits and has no way out, so the game stops with an error",
                      "この{}にはウェイトも出口もないため、ゲームがエラーで止まります",
                      is_jump ? Phrase{"jump back", "ラベルの繰り返し"} : Phrase{"loop", "ループ"}),
                  .help = message("add a wait of one frame, or a condition that leaves it",
                                  "1フレームのウェイトか、抜けるための条件を入れてください")});
  }
}

void find(Check& check) {
  for (const ScriptFacts& script : check.scripts()) {
    const bool can_cycle =
        !script.lines_with(Code::endless_loop).empty() || !script.lines_with(Code::jump).empty();
    if (can_cycle && script.control_flow() != nullptr) check_script(check, script);
  }
}

}  // namespace

constinit const Rule rule{
    .name = "endless-loop",
    .level = Level::error,
    .summary = {"A loop or backward jump with no wait and no way out",
                "ウェイトも出口もないループや、上へ戻るジャンプ"},
    .explanation =
        {"An event keeps the game to itself until it waits or ends. Code that does neither runs "
         "until the frame has had 500,000 commands (5,000,000 from 3.00), and the engine then "
         "shows an error.",
         "イベントは、ウェイトするか終わるまでゲームを占有します。どちらもしないコードは、1フレーム"
         "のコマンド数が 50 万（Ver3 以降は 500 万）に達するまで動き続け、エラーが表示されます。"},
    .bad = R"x([170][0,0]<0>()()
[121][4,0]<1>(2000001,1,0,256)()
[0][0,0]<1>()()
[498][0,0]<0>()())x",
    .good = R"x([170][0,0]<0>()()
[121][4,0]<1>(2000001,1,0,256)()
[180][1,0]<1>(1)()
[0][0,0]<1>()()
[498][0,0]<0>()())x",
    .check = find,
};

}  // namespace wolfev::rules::endless_loop
