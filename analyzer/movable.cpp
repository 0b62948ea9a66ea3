#include "analyzer/movable.hpp"

#include <algorithm>
#include <limits>
#include <ranges>

namespace wolfev {
namespace {

constexpr std::size_t shortest_stretch = 10;
constexpr int stays_inside = std::numeric_limits<int>::max();
constexpr int leaves_every_block = -1;

/// The event's own body, or the inside of a loop or a branch.
struct OpenBlock {
  Line start = 0;
  /// Where the stretch that is being extended began.
  Line stretch = 0;
  /// The indent of the outermost loop that anything in it leaves.
  int leaves = stays_inside;
  /// The indent of the innermost loop that it is, or is in.
  int loop_indent = leaves_every_block;
};

}  // namespace

MovableStretches::MovableStretches(const ScriptFacts& script)
    : movable_loops_(script.lines().size()) {
  if (script.irregularity()) return;
  const std::span<const Command> lines = script.lines();
  std::vector<OpenBlock> open(1);
  const auto cut = [&](Line from, Line to, int leaves) {
    OpenBlock& block = open.back();
    if (from >= block.stretch + shortest_stretch) stretches_.push_back({block.stretch, from});
    block.stretch = to + 1;
    block.leaves = std::min(block.leaves, leaves);
  };
  for (Line line = 0; line < lines.size(); ++line) {
    const Code code = lines[line].code();
    const Role role = role_of(code);
    const int indent = lines[line].indent();
    if (role == Role::loop || role == Role::branch) {
      open.push_back(
          {line, line + 1, stays_inside, role == Role::loop ? indent : open.back().loop_indent});
    } else if (role == Role::arm) {
      cut(line, line, stays_inside);
    } else if (role != Role::statement) {
      cut(line, line, stays_inside);
      const OpenBlock closed = open.back();
      open.pop_back();
      movable_loops_[closed.start] = closed.leaves >= indent;
      if (closed.leaves < indent) cut(closed.start, line, closed.leaves);
    } else if (code == Code::break_loop || code == Code::continue_loop) {
      cut(line, line, open.back().loop_indent);
    } else if (code == Code::label || code == Code::jump || code == Code::end_event) {
      cut(line, line, leaves_every_block);
    }
  }
  std::ranges::sort(stretches_, {}, &Stretch::first);
}

std::optional<Stretch> MovableStretches::longest_within(Stretch range) const {
  // Enough to find a long one, and it keeps a loop with thousands of exits linear.
  constexpr std::size_t most_compared = 64;
  const auto first = std::ranges::lower_bound(stretches_, range.first, {}, &Stretch::first);
  std::optional<Stretch> longest;
  for (const Stretch& stretch :
       std::span(first, stretches_.end()) | std::views::take(most_compared)) {
    if (stretch.first >= range.end) break;
    if (stretch.end <= range.end && (!longest || stretch.size() > longest->size()))
      longest = stretch;
  }
  return longest;
}

Message help_to_shorten(const ScriptFacts& script, const MovableStretches& movable, Stretch range,
                        std::size_t least) {
  std::optional<Stretch> stretch = movable.longest_within(range);
  if (!stretch || stretch->size() < least) {
    return message(
        "every line from {} to {} is scanned, so delete the comments and switched-off code among "
        "them",
        "{}～{} 行目はすべて探索されるので、その中のコメント文や無効にしたコードを減らしてください",
        range.first, range.end - 1);
  }
  if (script.lines()[stretch->end - 1].code() == Code::blank) --stretch->end;
  return message(
      "move lines {} to {} into a common event, passing it the self variables that they use",
      "{}～{} "
      "行目を別のコモンイベントに分けて呼び出してください（そこで使うセルフ変数は、引数や結果で受け"
      "渡します）",
      stretch->first, stretch->end - 1);
}

}  // namespace wolfev
