#pragma once

#include <cmath>
#include <cstdint>

#include "runtime/arithmetic.hpp"
#include "runtime/version.hpp"

// Angles are in tenths of a degree, and results are a thousand times their value.

namespace wolf {

/// The engine's own value, which is why its sine of 30 degrees is 499.
inline constexpr double engine_pi = 3.1415926535;  // NOLINT(modernize-use-std-numbers)
inline constexpr Number half_turn = 1800;
inline constexpr Number full_turn = 2 * half_turn;

inline Int sine(double angle) {
  return static_cast<Number>(std::sin(angle * engine_pi / half_turn) * 1000);
}

inline Int cosine(double angle) {
  return static_cast<Number>(std::cos(angle * engine_pi / half_turn) * 1000);
}

/// How the engine rounds, and what it gives for a negative number, is unknown.
inline Int square_root(double number) {
  return number > 0 ? static_cast<Number>(std::sqrt(number) * 1000) : 0;
}

namespace slow {

/// Clockwise from the x axis, with y pointing down.
inline Int angle(Number x, Number y) {
  const auto tenths = static_cast<Number>(std::atan2(y, x) * half_turn / engine_pi);
  return tenths < 0 ? tenths + full_turn : tenths;
}

}  // namespace slow

/// The fast path adds the full turn before it cuts the fraction, so upward angles round down.
inline Int angle(Number x, Number y, const Version& version) {
  const bool diagonal = x == 0 || y == 0 || x == y || std::int64_t{x} + y == 0;
  if (diagonal && version.exact_diagonals) return slow::angle(x, y);
  const double tenths = std::atan2(y, x) * half_turn / engine_pi;
  return static_cast<Number>(tenths < 0 ? tenths + full_turn : tenths);
}

}  // namespace wolf
