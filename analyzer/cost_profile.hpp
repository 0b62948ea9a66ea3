#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "analyzer/cost.hpp"
#include "model/engine.hpp"

namespace wolfev {

enum class Figure : std::uint8_t {
#define WOLFEV_FIGURE(name, units, basis) name,
#include "analyzer/figures.def"
#undef WOLFEV_FIGURE
  count,
};

/// What one version of the engine charges.
struct CostProfile {
  std::array<Cost, static_cast<std::size_t>(Figure::count)> figures;

  // Behaviour switches, as observed on 2.10. Whether other versions share them is unknown.
  /// The first number condition that cannot be fast makes all later ones slow.
  bool slow_conditions_spread = true;
  /// A fast condition tries only three tests, and one with six stops the game from starting.
  bool fast_conditions_try_three = true;
  /// Even a jump with a plain name searches for its label from the top of the event.
  bool plain_jumps_search = true;
  /// A run of comments costs as much as one.
  bool comments_merge = false;

  Cost operator[](Figure figure) const { return figures[static_cast<std::size_t>(figure)]; }
  Cost& operator[](Figure figure) { return figures[static_cast<std::size_t>(figure)]; }

  /// Only Game.exe 2.10 has been measured. Later engines are assumed to scan as it does.
  static CostProfile of(Engine engine);
};

}  // namespace wolfev
