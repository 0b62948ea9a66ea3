#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <vector>

#include "driver/calibrate/probes.hpp"
#include "platform/game_process.hpp"

namespace wolfev::calibration {

using Seconds = std::chrono::duration<double>;

/// What one start of the engine gave.
struct Launch {
  Behaviour behaviour;
  ByProbe<std::int32_t> calls{};
  /// In seconds.
  ByProbe<std::vector<double>> samples;
};

struct LaunchLimits {
  /// To the engine's first sign of life.
  Seconds start;
  int rounds = 0;
  /// It then ends early, once every probe has had a frame.
  Seconds timing;
};

/// Takes samples until a limit is reached, and tells `progress` of each wait. Throws `Refusal` if
/// the engine does not start, ends or stalls.
Launch observe(platform::GameProcess& game, const std::filesystem::path& folder,
               const LaunchLimits& limits,
               const std::function<void(Seconds spent, double done)>& progress);

}  // namespace wolfev::calibration
