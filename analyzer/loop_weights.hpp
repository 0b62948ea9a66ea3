#pragma once

#include <span>
#include <vector>

#include "analyzer/loops.hpp"
#include "analyzer/marks.hpp"

namespace wolfev {

class ConstantFinder;

/// How many times something happens in one frame's run of its event.
struct Times {
  /// Stands in for a count that only the running game knows.
  static constexpr double guessed_count = 10;

  double count = 1;
  /// Rests on `guessed_count`.
  bool guessed = false;

  friend Times operator*(Times left, Times right);
};

struct LoopWeight {
  /// How often the loop starts: the product of the iterations of the loops around it.
  Times entries;
  /// The iterations of one entry. A loop that waits spreads them over frames.
  Times iterations;
  bool waits = false;

  /// How often a line directly in the body runs.
  Times passes() const { return waits ? Times() : entries * iterations; }
  /// How often the loop is left from within its body: once an entry, however often the body runs.
  Times exits() const { return iterations.count > 0 ? entries : Times{0}; }
  /// How often the engine goes back to the loop start.
  Times repeats() const;
};

/// One weight for each loop. `waits` tells for each line whether a frame ends there.
std::vector<LoopWeight> weigh_loops(std::span<const Command> lines, const Loops& loops,
                                    const Marks& waits, ConstantFinder& constants);

}  // namespace wolfev
