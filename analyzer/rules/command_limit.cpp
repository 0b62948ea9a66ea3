#include <ranges>

#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"

namespace wolfev::rules::command_limit {
namespace {

/// What a stretch of code adds to the frame's count at the least, if it runs straight through.
struct Count {
  double commands = 0;
  /// It may wait or be left early, so the count proves nothing.
  bool is_broken = false;
  /// It has a break or continue, which matters only to the loop that it is in.
  bool has_exit = false;
};

class Counter {
 public:
  explicit Counter(Check& check) : check_(check), least_(check.facts.size()) {}

  void count(EventIndex event) {
    const ScriptFacts& script = check_.facts[event];
    if (script.control_flow() == nullptr) return;
    std::vector<Count> open(1);
    std::vector<const Loop*> loops;
    std::size_t started = 0;
    for (Line line = 0; line < script.lines().size(); ++line) {
      const Command& command = script.lines()[line];
      const int body_indent =
          loops.empty() ? script.lines().front().indent() : loops.back()->indent + 1;
      if (command.role() == Role::loop_end) {
        const Count body = open.back();
        open.pop_back();
        const Loop& loop = *loops.back();
        loops.pop_back();
        const int outer_indent =
            loops.empty() ? script.lines().front().indent() : loops.back()->indent + 1;
        const double commands = count_loop(script, loop, body);
        if (loop.indent == outer_indent) open.back().commands += commands;
        open.back().is_broken |= body.is_broken;
        continue;
      }
      add_line(script, line, command.indent() == body_indent, open.back());
      if (command.role() != Role::loop) continue;
      loops.push_back(&script.loops().all[started++]);
      open.emplace_back();
    }
    if (!open.front().is_broken) least_[event] = open.front().commands;
  }

 private:
  void add_line(const ScriptFacts& script, Line line, bool always_runs, Count& count) const {
    const Command& command = script.lines()[line];
    const Code code = command.code();
    count.is_broken |=
        code == Code::jump || code == Code::end_event || check_.facts.can_wait(script, line);
    count.has_exit |= code == Code::break_loop || code == Code::continue_loop;
    if (!always_runs || command.role() == Role::arm || command.role() == Role::branch_end) return;
    // Whether comments count on 3.x is not known.
    count.commands += code == Code::comment && check_.engine() != Engine::v2 ? 0 : 1;
    if (!script.effects()[line].calls) return;
    // Entering the callee and its closing blank count too.
    const auto callee =
        check_.facts.calls().site_at(check_.facts.index_of(script), line)->only_callee();
    if (callee) count.commands += least_[*callee] + 2;
  }

  /// A loop that is reported adds nothing, so that the loops around it are not reported too.
  double count_loop(const ScriptFacts& script, const Loop& loop, const Count& body) {
    const Times times = check_.tempo.weight_of(script, loop).iterations;
    if (times.guessed || loop.is_disabled() || body.is_broken || body.has_exit) return 0;
    const double commands = times.count * (body.commands + 1);
    const std::int32_t limit = check_.facts.game().version().commands_per_frame;
    if (commands < limit) return commands;
    if (script.can_run(loop.start) && &script >= check_.scripts().data()) {
      check_.report(script,
                    {.line = loop.start,
                     .related = {*loop.end},
                     .message = message("this loop runs at least {:.0f} commands in one frame; the "
                                        "engine stops with an error at {}",
                                        "このループは1フレームに少なくとも {:.0f} "
                                        "コマンドを実行します。{} に達するとエラーになります",
                                        commands, limit),
                     .help = message("wait one frame every so many iterations",
                                     "一定の回数ごとに、1フレームのウェイトを入れてください")});
    }
    return 0;
  }

  Check& check_;
  std::vector<double> least_;
};

void find(Check& check) {
  Counter counter(check);
  for (const EventIndex event : check.facts.calls().order() | std::views::reverse)
    counter.count(event);
}

}  // namespace

constinit const Rule rule{
    .name = "command-limit",
    .level = Level::error,
    .summary = {"Constant loop counts that pass the engine's command limit in one frame",
                "定数の回数だけで、1フレームのコマンド数の上限を超えるループ"},
    .explanation =
        {"The engine shows an error when one frame has had 500,000 commands, or 5,000,000 from "
         "3.00. Every line that runs counts, blank lines and loop ends too. This rule counts only "
         "what is certain to run, through nested loops and calls. A count in a variable is known "
         "if the event has just set it to a constant.",
         "1フレームのコマンド数が 50 万（Ver3 以降は 500 "
         "万）に達すると、エラーが表示されます。空白行や「ループここまで」も数えられます。このルー"
         "ルは、入れ子のループや呼び出し先を含めて、必ず実行される分だけを数えます。直前に定数を代"
         "入した変数での回数指定も対象です。"},
    .bad = R"x([179][1,0]<0>(1000)()
[179][1,0]<1>(1000)()
[121][4,0]<2>(2000001,1,0,256)()
[0][0,0]<2>()()
[498][0,0]<1>()()
[0][0,0]<1>()()
[498][0,0]<0>()())x",
    .good = R"x([179][1,0]<0>(1000)()
[179][1,0]<1>(1000)()
[121][4,0]<2>(2000001,1,0,256)()
[0][0,0]<2>()()
[498][0,0]<1>()()
[180][1,0]<1>(1)()
[0][0,0]<1>()()
[498][0,0]<0>()())x",
    .check = find,
};

}  // namespace wolfev::rules::command_limit
