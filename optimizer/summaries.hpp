#pragma once

#include <cstddef>
#include <map>
#include <vector>

#include "optimizer/footprint.hpp"
#include "optimizer/labels.hpp"
#include "optimizer/range.hpp"

namespace wolfev::opt {

/// What some code does, taken all together.
struct Summary {
  Footprint footprint;
  /// By more than one statement.
  Slots written_twice;
  /// The most that one run through it takes away from a variable, and adds to it, by constants.
  std::map<Slot, Range> steps;
  /// Written by something other than such a step.
  Slots jolted;
  /// One run through it may take the step many times.
  Slots stepped_in_loop;
  /// As `lines_in` counts them.
  std::size_t lines = 0;
  bool has_label = false;
  /// It has a jump or an "End event".
  bool can_leave = false;
  /// The span of the jumps to its labels.
  JumpSpan arrivals;
};

/// Sums up each loop of an event once, so that asking at every depth of a nest stays linear. A
/// summary stays true of its loop through rewrites that keep what the loop does.
class Summaries {
 public:
  Summaries(Unit& unit, const Labels& labels);

  const Summary& body_of(const Statement& loop) const { return note_on(loop).body; }
  /// Whether a jump from elsewhere can land in the loop.
  bool can_enter(const Statement& loop) const { return note_on(loop).can_be_entered; }
  /// The code must hold no loop that is newer than these summaries, unless it is a copy.
  Summary of(Statements code) const;

 private:
  struct Note {
    Summary body;
    bool can_be_entered = false;
  };

  const Note& note_on(const Statement& loop) const { return notes_.at(loop.bodies.front().serial); }
  void note_loops(Block& block, std::size_t& position);
  void add(Statements code, Summary& sum) const;
  void add_command(const Statement& statement, Summary& sum) const;

  const Unit& unit_;
  const Labels& labels_;
  std::vector<Note> notes_;
};

}  // namespace wolfev::opt
