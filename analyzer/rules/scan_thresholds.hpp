#pragma once

#include <cstddef>

#include "analyzer/finding.hpp"

namespace wolfev::rules {

/// A shorter scan costs about as much as any rewrite that would avoid it.
inline constexpr std::size_t least_scan = 30;

/// A longer scan is reported however seldom it happens.
inline constexpr std::size_t huge_scan = 1000;

/// In units for one run of an event: about 1% of a frame.
inline constexpr double warning_cost = 1200;

inline Level level_of(const Waste& waste) {
  const bool matters = waste.total().units >= warning_cost || waste.scan > huge_scan;
  return matters && waste.times.count > 0 ? Level::warning : Level::note;
}

/// Whether the scan is long, and happens at all.
inline bool is_worth_a_look(const Waste& waste) {
  return waste.scan > huge_scan || (waste.scan >= least_scan && waste.times.count > 0);
}

}  // namespace wolfev::rules
