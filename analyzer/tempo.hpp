#pragma once

#include <optional>
#include <vector>

#include "analyzer/project_facts.hpp"
#include "analyzer/rhythm.hpp"

namespace wolfev {

/// What runs every frame: parallel and automatic events, loops that wait, and what those call.
class Tempo {
 public:
  explicit Tempo(const ProjectFacts& facts);

  const Rhythm& rhythm(const ScriptFacts& script) const {
    return *rhythms_[facts_.index_of(script)];
  }
  const LoopWeight& weight_of(const ScriptFacts& script, const Loop& loop) const {
    return rhythm(script).weight_of(script.loops().index_of(loop));
  }

  /// Whether the engine starts it every frame.
  bool repeats(EventIndex event) const { return sources_[event].repeats; }
  /// How often it runs in a frame, from the caller that runs it most; 0 if not every frame.
  double frequency(EventIndex event) const { return sources_[event].frequency; }
  /// How often a line's clock ticks in a frame. Times its `runs`, that is how often it runs.
  double ticks(const ScriptFacts& script, Line line) const;

  /// What makes a line run every frame.
  struct Chain {
    /// From the event that sets the pace, through each call, to the line's own event.
    std::vector<EventIndex> events;
    /// Between the first of them and the second: a long chain keeps only its two ends.
    std::size_t left_out = 0;
    /// The first event does so with a loop that waits, and not by its trigger.
    bool from_loop = false;
  };
  Chain chain(const ScriptFacts& script, Line line) const;

 private:
  struct Source {
    bool repeats = false;
    double frequency = 0;
    double likelihood = 0;
    std::optional<EventIndex> caller;
    EventIndex origin = 0;
    std::size_t depth = 0;
    bool from_loop = false;
  };

  std::vector<Delay> delays_in(EventIndex event) const;
  double likelihood(const ScriptFacts& script, Line line) const;
  void pass_on(EventIndex caller);

  const ProjectFacts& facts_;
  std::vector<std::optional<Rhythm>> rhythms_;
  std::vector<Source> sources_;
};

}  // namespace wolfev
