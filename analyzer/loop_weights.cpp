#include "analyzer/loop_weights.hpp"

#include <algorithm>

#include "model/views/control.hpp"

namespace wolfev {
namespace {

struct Contents {
  bool label = false;
  bool wait = false;
  bool unconditional_wait = false;
  bool unconditional_break = false;
};

std::vector<Contents> contents_of(std::span<const Command> lines, const std::vector<Loop>& loops) {
  std::vector<Contents> contents(loops.size());
  std::optional<std::size_t> inside;
  std::size_t next = 0;
  for (Line line = loops.front().start; line < lines.size(); ++line) {
    if (next < loops.size() && loops[next].start == line) inside = next++;
    if (!inside) continue;
    const Command& command = lines[line];
    const Loop& loop = loops[*inside];
    Contents& found = contents[*inside];
    const bool unconditional = command.indent() == loop.indent + 1;
    if (command.code() == Code::wait && Wait::of(command).frames.constant().value_or(1) > 0) {
      found.wait = true;
      found.unconditional_wait |= unconditional;
    }
    found.unconditional_break |= command.code() == Code::break_loop && unconditional;
    found.label |= command.code() == Code::label;
    if (line != loop.nested_end) continue;
    inside = loop.parent;
    if (!inside) continue;
    contents[*inside].label |= found.label;
    contents[*inside].wait |= found.wait;
  }
  return contents;
}

Times iterations_of(const Loop& loop, const Contents& contents) {
  // A jump can still enter a disabled loop.
  if (loop.is_disabled()) return {contents.label ? 1.0 : 0.0};
  const bool leaves_at_once = contents.unconditional_break && !contents.label;
  if (loop.continues.empty() && (leaves_at_once || !loop.end)) return {};
  if (loop.count && loop.count->constant()) return {static_cast<double>(*loop.count->constant())};
  return {Times::guessed_count, true};
}

}  // namespace

Times operator*(Times left, Times right) {
  // Far past the engine's command limit; it keeps deep nests of large counts finite.
  constexpr double most = 1e12;
  return {std::min(left.count * right.count, most), left.guessed || right.guessed};
}

Times LoopWeight::repeats() const {
  if (iterations.count <= 1) return {0};
  return waits ? Times() : entries * Times{iterations.count - 1, iterations.guessed};
}

std::vector<LoopWeight> weigh_loops(std::span<const Command> lines, const Loops& loops) {
  if (loops.all.empty()) return {};
  const std::vector<Contents> contents = contents_of(lines, loops.all);
  std::vector<LoopWeight> weights(loops.all.size());
  for (std::size_t i = 0; i < weights.size(); ++i) {
    const Loop& loop = loops.all[i];
    LoopWeight& weight = weights[i];
    if (loop.parent) weight.entries = weights[*loop.parent].passes();
    weight.iterations = iterations_of(loop, contents[i]);
    // An endless loop with a wait in a branch is waiting for something. A counted one is more
    // likely pausing now and then, to stay under the command limit.
    const bool waits = loop.count ? contents[i].unconditional_wait : contents[i].wait;
    weight.waits = waits && weight.entries.count > 0 && weight.iterations.count > 0;
  }
  return weights;
}

}  // namespace wolfev
