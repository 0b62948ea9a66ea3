#include "analyzer/loops.hpp"

#include <algorithm>
#include <utility>

#include "model/views/control.hpp"

namespace wolfev {
namespace {

class LoopPairer {
 public:
  Loops pair(std::span<const Command> lines) && {
    for (Line line = 0; line < lines.size(); ++line) {
      const Command& command = lines[line];
      const auto indent = static_cast<std::size_t>(command.indent());
      if (indent >= levels_.size()) levels_.resize(indent + 1);
      switch (command.code()) {
        case Code::endless_loop: start(line, command.indent(), std::nullopt); break;
        case Code::counted_loop:
          start(line, command.indent(), CountedLoop::of(command).count);
          break;
        case Code::break_loop: add_exit(line, &Loop::breaks); break;
        case Code::continue_loop: add_exit(line, &Loop::continues); break;
        case Code::loop_end: end(line, levels_[indent]); break;
        default: break;
      }
      levels_[indent].last_line = line;
    }
    return std::move(loops_);
  }

 private:
  using ExitList = std::vector<LoopExit> Loop::*;

  struct OpenExit {
    std::size_t loop;
    ExitList list;
    std::size_t position;
  };

  /// What is known of one indent: its latest line, and all that waits for its next loop end.
  struct Level {
    Line last_line = 0;
    std::vector<std::size_t> open_loops;
    std::vector<OpenExit> open_exits;
  };

  Level& level_of(const Loop& loop) { return levels_[static_cast<std::size_t>(loop.indent)]; }

  void start(Line line, int indent, std::optional<Operand> count) {
    const std::size_t index = loops_.all.size();
    loops_.all.push_back(
        {.start = line, .indent = indent, .count = count, .parent = running_, .head = line});
    level_of(loops_.all.back()).open_loops.push_back(index);
    running_ = index;
  }

  /// It acts on the innermost running loop; its own indent plays no part.
  void add_exit(Line line, ExitList list) {
    if (!running_) return loops_.stray_exits.push_back(line);
    Loop& loop = loops_.all[*running_];
    Level& level = level_of(loop);
    level.open_exits.push_back({*running_, list, (loop.*list).size()});
    (loop.*list).push_back({.line = line, .head = level.last_line});
  }

  void end(Line line, Level& level) {
    if (level.open_loops.empty()) loops_.stray_ends.push_back(line);
    for (const std::size_t index : level.open_loops) {
      loops_.all[index].end = line;
      loops_.all[index].head = level.last_line;
    }
    for (const auto& [loop, list, position] : level.open_exits) {
      (loops_.all[loop].*list)[position].end = line;
    }
    level.open_loops.clear();
    level.open_exits.clear();

    // A loop end that is run ends the innermost running loop, whatever its indent.
    if (!running_) return;
    loops_.all[*running_].nested_end = line;
    running_ = loops_.all[*running_].parent;
  }

  Loops loops_;
  std::vector<Level> levels_;
  std::optional<std::size_t> running_;
};

}  // namespace

bool is_plain_block(const Command& command) {
  return command.code() == Code::counted_loop && CountedLoop::of(command).count.constant() == 1;
}

Loops pair_loops(std::span<const Command> lines) {
  return LoopPairer().pair(lines);
}

}  // namespace wolfev
