#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "analyzer/cost.hpp"
#include "model/engine.hpp"

namespace wolfev {

enum class Figure : std::uint8_t {
#define WOLFEV_FIGURE(name, units, basis) name,
#include "analyzer/figures.def"
#undef WOLFEV_FIGURE
  count,
};

inline constexpr std::array<std::string_view, static_cast<std::size_t>(Figure::count)> figure_names{
#define WOLFEV_FIGURE(name, units, basis) #name,
#include "analyzer/figures.def"
#undef WOLFEV_FIGURE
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

  /// It comes from the game's own Game.exe, through `wolfev calibrate`.
  bool calibrated = false;

  /// Whether what a loop's and a jump's scans cost is known, and not only assumed.
  bool has_measured_scans() const {
    return !((*this)[Figure::forward_scan_line] + (*this)[Figure::backward_scan_line] +
             (*this)[Figure::jump_scan_line])
                .assumed;
  }

  Cost operator[](Figure figure) const { return figures[static_cast<std::size_t>(figure)]; }
  Cost& operator[](Figure figure) { return figures[static_cast<std::size_t>(figure)]; }

  /// Only Game.exe 2.10 has been measured. Later engines are assumed to scan as it does.
  static CostProfile of(Engine engine);
};

}  // namespace wolfev
