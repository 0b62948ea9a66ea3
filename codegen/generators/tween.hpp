#pragma once

#include <cstdint>
#include <optional>

#include "codegen/generators/easing.hpp"
#include "codegen/generators/proportion.hpp"
#include "codegen/generators/recipe.hpp"

namespace wolfev::gen {

/// The ends of a tween lie within this on either side of 0.
inline constexpr std::int32_t largest_end = 1'000'000'000;

enum class Rounding : std::uint8_t {
  /// The distance covered is cut toward zero.
  start,
  /// Toward the end, as the engine's own picture moves do.
  engine,
};

struct Motion {
  enum class Property : std::uint8_t { x, y, opacity, zoom, angle };

  Expression picture;
  Property property = Property::x;
};

/// Each value is a constant or a variable.
struct Tween {
  Expression from = 0;
  Expression to = 0;
  Expression frames = 1;
  /// Without it, the code counts the frames itself, and waits for each.
  std::optional<Expression> elapsed;
  Variable out;
  Easing easing;
  /// Eased values go to the nearest whole number instead.
  Rounding rounding = Rounding::start;
  /// Otherwise `elapsed` is promised to be from 0 to `frames`.
  bool clamps = true;
  std::optional<Motion> motion;
};

Recipe recipe_for(const Tween& tween);

}  // namespace wolfev::gen
