#pragma once

#include <optional>
#include <span>

#include "driver/calibrate/launch.hpp"

namespace wolfev::calibration {

/// The seconds that one call of each probe takes, where that is known. For `marks`, one mark.
using Timings = ByProbe<std::optional<double>>;

/// Interruptions lengthen many samples, and a mark that is noticed late shortens a few. The lower
/// quartile lies among those that are left.
inline constexpr double undisturbed_rank = 0.25;

/// `rank` picks among all the launches' samples, from 0 for the quickest to just under 1.
Timings timings_of(std::span<const Launch> launches, double rank = undisturbed_rank);

/// How many calls make a sample long enough to time, and short enough to be seldom interrupted.
ByProbe<std::int32_t> calls_for(const Probes& probes, std::span<const Launch> earlier);

}  // namespace wolfev::calibration
