#pragma once

#include <optional>

#include "driver/calibrate/timings.hpp"
#include "report/calibration.hpp"

namespace wolfev::calibration {

/// The profile that those launches show. Nothing if they cannot even settle the switches.
std::optional<Calibration> calibration_from(const Probes& probes, std::span<const Launch> launches);

}  // namespace wolfev::calibration
