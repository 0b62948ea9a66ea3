#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "analyzer/fast_path.hpp"
#include "analyzer/loop_weights.hpp"
#include "analyzer/script_facts.hpp"

namespace wolfev {

/// How a line holds its event up, a callee's waits included.
enum class Delay : std::uint8_t {
  none,
  /// A frame or a few: the beat of an animation, or of a loop that polls.
  beat,
  /// No delay, but the path through it is not taken again the next time.
  latch,
  /// Until the player acts, or for so long that what comes with it is an occasion.
  long_delay,
};

/// How often each line of a script runs, relative to the script itself.
class Rhythm {
 public:
  enum class Clock : std::uint8_t {
    /// Only along with a long delay, so not every frame whoever calls it.
    occasional,
    /// Whenever the event runs.
    event,
    /// In a loop that waits: every frame while that lasts.
    own,
  };

  struct Pace {
    Clock clock = Clock::event;
    /// The product of the counts of the loops around it.
    Times passes;
    /// The chance of the arms around it and of passing the exits above it, with each outcome of a
    /// branch taken as equally likely.
    double chance = 1;

    double runs() const { return passes.count * chance; }
    /// The chance that it runs at all in a tick. A count that is only a guess does not raise it.
    double likelihood() const { return passes.guessed ? chance : std::min(runs(), 1.0); }
  };

  Rhythm(const ScriptFacts& script, const FastPath& fast_path, std::vector<Delay> delays);

  Pace at(Line line) const {
    const Body& body = bodies_[body_of_[line]];
    return {clocks_[line], body.passes, body.chance};
  }
  bool has_own_clock() const { return std::ranges::find(clocks_, Clock::own) != clocks_.end(); }
  const LoopWeight& weight_of(std::size_t loop) const { return weights_[loop]; }
  /// What a call of this script does, or is very likely to.
  Delay delay() const { return delay_; }

 private:
  struct Body {
    Times passes;
    double chance = 1;
    /// The same from the event's entry, which a loop that waits does not start afresh.
    double from_entry = 1;
  };

  Marks find_bodies(const ScriptFacts& script, const std::vector<Delay>& delays);
  void find_clocks(const ControlFlow& flow, std::vector<Delay> delays, const Marks& is_beat);

  std::vector<LoopWeight> weights_;
  std::vector<Body> bodies_;
  std::vector<std::uint32_t> body_of_;
  std::vector<Clock> clocks_;
  Delay delay_ = Delay::none;
};

}  // namespace wolfev
