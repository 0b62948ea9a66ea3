#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "codegen/generators/picture_layout.hpp"
#include "codegen/generators/recipe.hpp"

namespace wolfev::gen {

/// A row and a group. Each value is a constant within the layout, or a variable.
struct Depth {
  /// With a `tile`, this is the pixel at the sprite's feet.
  Expression row = 0;
  std::optional<std::int32_t> tile;
  Expression group = 0;
};

Recipe encoder(const PictureLayout& layout, const Depth& depth, const Expression& index,
               Variable out);

/// Gives the row, the group and the index. All are -1 for a number outside the layout.
Recipe decoder(const PictureLayout& layout, const Expression& number, std::array<Variable, 3> out);
/// For a common event, which has one result: `part` 0, 1 or 2 picks which of the three.
Recipe decoder(const PictureLayout& layout, const Expression& number, const Expression& part,
               Variable out);

// These count each group of each row in a variable of its own, from `counters` up.

/// Gives the next free number.
Recipe allocator(const PictureLayout& layout, const Depth& depth, Variable counters, Variable out);
Recipe allocator_reset(const PictureLayout& layout, Variable counters);
/// Both in one common event: an `action` of 1 resets.
Recipe allocator(const PictureLayout& layout, const Expression& action, const Depth& depth,
                 Variable counters, Variable out);

}  // namespace wolfev::gen
