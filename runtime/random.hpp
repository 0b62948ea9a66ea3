#pragma once

#include <algorithm>
#include <cstdint>

#include "runtime/number.hpp"

namespace wolf {

/// The engine's generator, which is `std::minstd_rand0` with its state in Sys110.
struct Random {
  /// Game.exe starts from the time of day; a fixed start makes runs repeatable.
  static constexpr Number first_seed = 20'080'324;

  Number seed = first_seed;

  /// Both ends are included, in either order. It takes one draw even when they are equal.
  constexpr Number between(Number a, Number b) {
    constexpr std::int64_t multiplier = 16'807;
    constexpr std::int64_t modulus = 2'147'483'647;
    seed = static_cast<Number>(static_cast<std::uint32_t>(seed) * multiplier % modulus);
    const std::int64_t low = std::min(a, b);
    return static_cast<Number>(low + seed % (std::max(a, b) - low + 1));
  }
};

}  // namespace wolf
