#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "runtime/fault.hpp"
#include "runtime/number.hpp"

namespace wolf {

/// What the engine remembers of one call of an event: a stack of running loops, and for each indent
/// the arm that is to run. It has no notion of blocks, which is why edited indents and jumps into
/// blocks do what they do.
class Flow {
 public:
  void clear() {
    loops_.clear();
    arms_.clear();
  }

  std::size_t loops() const { return loops_.size(); }
  /// Of the innermost loop's start, or -1 outside any loop.
  int loop_indent() const { return loops_.empty() ? -1 : loops_.back().indent; }

  void start_endless_loop(int indent) { push({indent, false, 0}); }

  /// Whether there is anything to run.
  bool start_loop(int indent, Number count) {
    push({indent, true, std::max(count, 0)});
    return count > 0;
  }

  /// Uses up an iteration, and tells whether it was the innermost loop's last.
  bool last_iteration() {
    if (loops_.empty() || !loops_.back().counted) return false;
    Number& left = loops_.back().left;
    left = std::max(left - 1, 0);
    return left == 0;
  }

  void leave_loops(std::size_t count = 1) {
    loops_.resize(loops_.size() - std::min(count, loops_.size()));
  }

  /// A loop end: whether to go back. With no loop running it does.
  bool repeats() {
    if (!last_iteration()) return true;
    loops_.pop_back();
    return false;
  }

  /// A slow condition or a choice: the arm with this number is to run.
  void select_arm(int indent, Number number) { arm(indent) = {Phase::selected, number}; }
  void end_branch(int indent) { arm(indent).phase = Phase::ended; }

  /// An arm's marker: whether to run that arm.
  bool enters_arm(int indent, Number number) {
    Arm& state = arm(indent);
    const bool enters = state.phase == Phase::selected && state.number == number;
    if (enters) state.phase = Phase::entered;
    if (!enters && state.phase == Phase::entered) state.phase = Phase::ended;
    return enters;
  }

  bool is_in_arm(int indent) { return arm(indent).phase == Phase::entered; }

 private:
  struct Loop {
    int indent = 0;
    bool counted = false;
    Number left = 0;
  };

  enum class Phase : std::uint8_t { selected, entered, ended };

  /// Until a condition has run at an indent, its else arm is selected.
  struct Arm {
    Phase phase = Phase::selected;
    Number number = 0;
  };

  void push(Loop loop) {
    constexpr std::size_t most_loops = 100'000;
    if (loops_.size() == most_loops) {
      give_up("loops keep starting without ending", "終わらないループが開始され続けています");
    }
    loops_.push_back(loop);
  }

  Arm& arm(int indent) {
    const auto index = static_cast<std::size_t>(indent);
    if (index >= arms_.size()) arms_.resize(index + 1);
    return arms_[index];
  }

  std::vector<Loop> loops_;
  std::vector<Arm> arms_;
};

[[noreturn]] inline void crash_without_loop_start() {
  crash("a loop goes back, but no line above has its indent",
        "ループの先頭に戻ろうとしましたが、同じインデントの行が上にありません");
}

[[noreturn]] inline void crash_without_branch_end() {
  crash("a condition has no branch end", "条件分岐に対応する「分岐終了」がありません");
}

[[noreturn]] inline void crash_without_lines() {
  crash("an event with no lines at all is called", "行が 1 つもないイベントを呼び出しています");
}

}  // namespace wolf
