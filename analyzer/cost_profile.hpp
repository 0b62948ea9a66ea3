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

  Cost operator[](Figure figure) const { return figures[static_cast<std::size_t>(figure)]; }
  Cost& operator[](Figure figure) { return figures[static_cast<std::size_t>(figure)]; }

  /// Only Game.exe 2.10 has been measured. Later engines are assumed to scan as it does.
  static CostProfile of(Engine engine);
};

}  // namespace wolfev
