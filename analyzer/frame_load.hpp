#pragma once

#include <span>
#include <vector>

#include "analyzer/tempo.hpp"

namespace wolfev {

struct Load {
  Cost cost;
  double commands = 0;

  friend Load operator+(const Load& left, const Load& right) {
    return {left.cost + right.cost, left.commands + right.commands};
  }
  friend Load operator*(const Load& load, double times) {
    return {load.cost * times, load.commands * times};
  }
};

/// The time and the commands that one frame of the game can hold.
Load frame_budget(const ProjectFacts& facts);

/// An estimate of what an event takes in a frame in which it runs.
struct FrameLoad {
  ScriptRef script;
  EventIndex event = 0;
  /// With the events that it calls.
  Load total;
  Cost own;
  /// The event that sets its pace, which can be itself.
  ScriptRef origin;
  bool from_loop = false;
  /// The engine starts it every frame.
  bool repeats = false;
  /// What one run of it cannot avoid: this rests on no guessed count and no chance.
  Load sure;
  /// The line that adds most to `total`.
  Line heaviest = 0;

  bool sets_pace() const { return origin.script == script.script; }
};

/// Every event of the project's own files that runs every frame.
std::vector<FrameLoad> frame_loads(const ProjectFacts& facts, const Tempo& tempo);

/// The events that can share a frame and cost most together: the parallel common events, the
/// parallel events of one map, and one main event. The costliest comes first.
std::vector<FrameLoad> busiest_frame(const ProjectFacts& facts, std::span<const FrameLoad> loads);

}  // namespace wolfev
