#pragma once

#include <optional>
#include <vector>

#include "analyzer/script_facts.hpp"

namespace wolfev {

/// Whole statements that follow one another, from `first` to before `end`.
struct Stretch {
  Line first = 0;
  Line end = 0;

  std::size_t size() const { return end - first; }
};

/// The stretches of a regular script that can become a common event. They hold no label, jump or
/// "End event", and no break or continue of a loop around them: none of those works in a callee.
class MovableStretches {
 public:
  explicit MovableStretches(const ScriptFacts& script);

  std::optional<Stretch> longest_within(Stretch range) const;
  bool can_move(const Loop& loop) const { return movable_loops_[loop.start]; }

 private:
  /// In order of their first lines.
  std::vector<Stretch> stretches_;
  std::vector<bool> movable_loops_;
};

/// How to shorten a scan over these lines: move a stretch of at least `least` lines, if there is
/// one.
Message help_to_shorten(const ScriptFacts& script, const MovableStretches& movable, Stretch range,
                        std::size_t least);

}  // namespace wolfev
