#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "model/script.hpp"
#include "model/views/operand.hpp"

namespace wolfev {

/// A break or a continue, and the lines that the engine's scans from it stop at.
struct LoopExit {
  Line line = 0;
  /// The next loop end with its loop's indent. Without one the command does not leave.
  std::optional<Line> end;
  /// The nearest line above with its loop's indent: the loop start, unless indents were edited.
  Line head = 0;
};

struct Loop {
  Line start = 0;
  int indent = 0;
  /// Absent for an endless loop.
  std::optional<Operand> count;
  /// The loop that is running when this one starts, as an index into `Loops::all`.
  std::optional<std::size_t> parent;

  /// The engine's partner: the next loop end with the same indent.
  std::optional<Line> end;
  /// The partner that counting starts and ends gives, whatever their indents.
  std::optional<Line> nested_end;
  /// Where a repeat from `end` stops: the nearest line above with that indent.
  Line head = 0;

  std::vector<LoopExit> breaks;
  std::vector<LoopExit> continues;

  /// Laid out as the editor does it, as far as the engine can tell.
  bool is_regular() const { return end && end == nested_end && head == start; }
  /// Its count is a constant of 0 or less: the editor's way to disable code.
  bool is_disabled() const { return count && count->constant().value_or(1) <= 0; }
  bool runs_once() const { return count && count->constant() == 1; }
};

struct Loops {
  /// In order of their starts.
  std::vector<Loop> all;
  /// Loop ends that no start pairs with.
  std::vector<Line> stray_ends;
  /// Breaks and continues that are in no loop, in order.
  std::vector<Line> stray_exits;

  std::size_t index_of(const Loop& loop) const {
    return static_cast<std::size_t>(&loop - all.data());
  }
};

/// A loop with a count of 1, which authors use as a block that folds.
bool is_plain_block(const Command& command);

/// Pairs starts and ends by indent, as the engine does, in one pass.
Loops pair_loops(std::span<const Command> lines);

}  // namespace wolfev
