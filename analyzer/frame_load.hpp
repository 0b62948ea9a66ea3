#pragma once

#include <vector>

#include "analyzer/tempo.hpp"

namespace wolfev {

struct Load {
  Cost cost;
  double commands = 0;
};

/// An estimate of what an event takes in a frame in which it runs.
struct FrameLoad {
  ScriptRef script;
  /// With the events that it calls.
  Load total;
  Cost own;
  /// The event that sets its pace, which can be itself.
  ScriptRef origin;
  bool from_loop = false;
  /// The engine starts it every frame.
  bool repeats = false;
};

/// Every event of the project's own files that runs every frame.
std::vector<FrameLoad> frame_loads(const ProjectFacts& facts, const Tempo& tempo);

}  // namespace wolfev
