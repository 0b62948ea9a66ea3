#include "driver/loops.hpp"

#include "cli/arguments.hpp"
#include "cli/commands/commands.hpp"

namespace wolfev::cli {
namespace {

Outcome do_loops(const Arguments& arguments) {
  return list_loops(arguments.input(),
                    arguments.choice<LoopsFormat>("--format").value_or(LoopsFormat::text),
                    arguments.style);
}

}  // namespace

Command loops_command() {
  return {
      .name = "loops",
      .operand = "PATH",
      .summary = {"show each event's loops and what their scans cost",
                  "イベントごとのループと、その探索の負荷を表示する"},
      .examples = "wolfev loops MyGame",
      .options = {{"--format",
                   "text|json",
                   {"for people, or for programs", "人が読む形式か、プログラム用の形式"}}},
      .run = do_loops,
  };
}

}  // namespace wolfev::cli
