#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analyzer/cost_profile.hpp"
#include "report/terminal.hpp"

namespace wolfev {

/// What `calibrate` found.
struct Calibration {
  /// One thing that was timed, in units.
  struct Reading {
    Phrase name;
    /// Absent if it could not be timed.
    std::optional<double> units;
    double on_2_10 = 0;
    /// Parts of its samples disagree.
    bool is_noisy = false;
  };

  CostProfile profile;
  std::vector<Reading> readings;
};

std::string render_calibration(const Calibration& calibration, int frames_per_second,
                               std::string_view saved_as, const Style& style);

}  // namespace wolfev
