#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "analyzer/loops.hpp"
#include "analyzer/scan_prices.hpp"

namespace wolfev {

/// One search of the engine's, over the difference of two line numbers.
struct Scan {
  std::size_t lines = 0;
  Cost cost;
};

/// Every scan that a loop can make. One that would find no loop end is absent.
struct LoopScans {
  struct Exit {
    Line line = 0;
    /// On to the loop end. For a continue that is on the last iteration, so never if endless.
    std::optional<Scan> out;
    /// For a continue, back to the loop start.
    std::optional<Scan> back;
  };

  /// From the loop end back to the start, on each repeat.
  std::optional<Scan> repeat;
  /// Over the whole body, if the count is or can be 0.
  std::optional<Scan> skip;
  std::vector<Exit> breaks;
  std::vector<Exit> continues;
};

LoopScans price_scans(const Loop& loop, const ScanPrices& prices);

}  // namespace wolfev
