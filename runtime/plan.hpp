#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "runtime/frame_clock.hpp"
#include "runtime/number.hpp"

namespace wolf {

/// What to run, and for how long.
struct Plan {
  /// Ten minutes at 60 frames a second.
  static constexpr std::int64_t longest_call = 36'000;

  /// Its place in the list of events.
  std::size_t event = 0;
  /// The map event that calls it, if any, whose self variables it then has.
  Number from_map_event = -1;
  /// Each call starts in a frame of its own.
  std::int64_t calls = 1;
  /// Runs the game for this long. Otherwise the run ends with the last call.
  std::optional<std::int64_t> frames{};
  /// No event starts by itself.
  bool alone = false;
  /// Takes as long as the game would.
  bool realtime = false;
  Period period{};
};

}  // namespace wolf
