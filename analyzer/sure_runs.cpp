#include "analyzer/sure_runs.hpp"

#include <ranges>

namespace wolfev {
namespace {

/// For each line, how many of those above it can wait, jump or end the event.
std::vector<std::size_t> interruptions_above(const ProjectFacts& facts, const ScriptFacts& script) {
  std::vector<std::size_t> above(script.lines().size() + 1);
  for (Line line = 0; line < script.lines().size(); ++line) {
    const Code code = script.lines()[line].code();
    const bool interrupts =
        code == Code::jump || code == Code::end_event || facts.can_wait(script, line);
    above[line + 1] = above[line] + (interrupts ? 1 : 0);
  }
  return above;
}

struct OpenBlock {
  int indent = -1;
  double runs = 1;
  bool is_loop = false;
  bool waits = false;
};

/// An exit from a loop that waits ends its frames, and takes nothing from those before.
void pass_exit(Code code, std::vector<OpenBlock>& open) {
  for (OpenBlock& block : open | std::views::reverse) {
    if (!block.waits || code == Code::jump || code == Code::continue_loop) block.runs = 0;
    if (block.is_loop && (code == Code::break_loop || code == Code::continue_loop)) return;
  }
}

}  // namespace

std::vector<double> sure_runs(const ProjectFacts& facts, const Tempo& tempo, EventIndex event) {
  const ScriptFacts& script = facts[event];
  std::vector<double> runs(script.lines().size());
  if (script.control_flow() == nullptr) return runs;
  const std::vector<std::size_t> interruptions = interruptions_above(facts, script);
  const auto body_of = [&](const Loop& loop, double entries) -> OpenBlock {
    const LoopWeight& weight = tempo.weight_of(script, loop);
    // A counted loop that waits, in an event that runs once, spreads its work on purpose.
    if (weight.waits) {
      const double counted = tempo.repeats(event) ? entries : 0;
      return {loop.indent, loop.count ? counted : 1, true, true};
    }
    const bool runs_out = loop.count && loop.end && !weight.iterations.guessed &&
                          loop.breaks.empty() && loop.continues.empty() &&
                          interruptions[*loop.end] == interruptions[loop.start];
    return {loop.indent, runs_out ? (Times{entries} * weight.iterations).count : 0, true};
  };

  std::vector<OpenBlock> open(1);
  std::size_t loops = 0;
  for (Line line = 0; line < runs.size(); ++line) {
    const Command& command = script.lines()[line];
    const Code code = command.code();
    // A loop end runs as often as the body above it.
    const int depth = command.indent() + (command.role() == Role::loop_end ? 1 : 0);
    while (open.back().indent >= depth) open.pop_back();
    if (command.role() == Role::arm) {
      open.push_back({command.indent(), 0});
    } else if (command.role() != Role::branch_end) {
      runs[line] = open.back().runs;
    }
    if (command.role() == Role::loop_end) {
      open.pop_back();
    } else if (command.role() == Role::loop) {
      open.push_back(body_of(script.loops().all[loops++], runs[line]));
    } else if (code == Code::jump || code == Code::end_event || code == Code::break_loop ||
               code == Code::continue_loop) {
      pass_exit(code, open);
    }
  }
  return runs;
}

}  // namespace wolfev
