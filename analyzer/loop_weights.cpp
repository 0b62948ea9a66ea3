#include "analyzer/loop_weights.hpp"

#include <algorithm>

#include "analyzer/constants.hpp"

namespace wolfev {
namespace {

struct Contents {
  bool label = false;
  bool wait = false;
  /// No iteration gets past it, by a branch or by a continue above it.
  bool certain_wait = false;
  bool certain_exit = false;
};

/// Adds what a loop that has just closed means to the loop around it.
void add_inner(const Loop& loop, const Contents& inner, const Loop& outer, Contents& contents) {
  contents.label |= inner.label;
  if (loop.is_disabled() && !inner.label) return;
  contents.wait |= inner.wait;
  const bool always_runs = loop.indent == outer.indent + 1 &&
                           (!loop.count || loop.count->constant()) &&
                           (outer.continues.empty() || outer.continues.front().line > loop.start);
  contents.certain_wait |= inner.certain_wait && always_runs;
}

std::vector<Contents> contents_of(std::span<const Command> lines, const std::vector<Loop>& loops,
                                  const Marks& waits) {
  std::vector<Contents> contents(loops.size());
  std::optional<std::size_t> inside;
  std::size_t next = 0;
  for (Line line = loops.front().start; line < lines.size(); ++line) {
    if (next < loops.size() && loops[next].start == line) inside = next++;
    if (!inside) continue;
    const Code code = lines[line].code();
    const Loop& loop = loops[*inside];
    Contents& found = contents[*inside];
    const bool is_certain = lines[line].indent() == loop.indent + 1 &&
                            (loop.continues.empty() || loop.continues.front().line > line);
    found.wait |= waits[line];
    found.certain_wait |= waits[line] && is_certain;
    found.certain_exit |= (code == Code::break_loop || code == Code::end_event) && is_certain;
    found.label |= code == Code::label;
    if (line != loop.nested_end) continue;
    inside = loop.parent;
    if (inside) add_inner(loop, found, loops[*inside], contents[*inside]);
  }
  return contents;
}

Times iterations_of(const Loop& loop, const Contents& contents, ConstantFinder& constants) {
  // A jump can still enter a disabled loop.
  if (loop.is_disabled()) return {contents.label ? 1.0 : 0.0};
  if ((contents.certain_exit && !contents.label) || (!loop.end && loop.continues.empty()))
    return {};
  const auto count = loop.count ? constants.value(*loop.count, loop.start) : std::nullopt;
  if (count > 0) return {static_cast<double>(*count)};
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

std::vector<LoopWeight> weigh_loops(std::span<const Command> lines, const Loops& loops,
                                    const Marks& waits, ConstantFinder& constants) {
  if (loops.all.empty()) return {};
  const std::vector<Contents> contents = contents_of(lines, loops.all, waits);
  std::vector<LoopWeight> weights(loops.all.size());
  for (std::size_t i = 0; i < weights.size(); ++i) {
    const Loop& loop = loops.all[i];
    LoopWeight& weight = weights[i];
    if (loop.parent) weight.entries = weights[*loop.parent].passes();
    weight.iterations = iterations_of(loop, contents[i], constants);
    // An endless loop with a wait in a branch is waiting for something. A counted one is more
    // likely pausing now and then, to stay under the command limit.
    const bool is_paced = loop.count ? contents[i].certain_wait : contents[i].wait;
    weight.waits = is_paced && weight.entries.count > 0 && weight.iterations.count > 0;
  }
  return weights;
}

}  // namespace wolfev
