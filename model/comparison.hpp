#pragma once

#include <array>
#include <optional>

#include "runtime/operators.hpp"

namespace wolfev {

using wolf::Comparison;

/// The same test with its sides swapped. A bit test has none.
constexpr std::optional<Comparison> mirrored(Comparison comparison) {
  using enum Comparison;
  constexpr std::array table{less, at_most, equal, at_least, greater, not_equal};
  if (comparison > not_equal) return std::nullopt;
  return table[static_cast<std::size_t>(comparison)];
}

/// The test that holds where this one does not. A bit test has none.
constexpr std::optional<Comparison> negated(Comparison comparison) {
  using enum Comparison;
  constexpr std::array table{at_most, less, not_equal, greater, at_least, equal};
  if (comparison > not_equal) return std::nullopt;
  return table[static_cast<std::size_t>(comparison)];
}

}  // namespace wolfev
