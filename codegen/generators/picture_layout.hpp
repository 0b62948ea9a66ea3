#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/engine.hpp"
#include "model/message.hpp"

namespace wolfev::gen {

/// Picture numbers that encode depth: row first, then group, then index.
struct PictureLayout {
  std::int32_t rows = 10;
  /// Back to front.
  std::vector<std::string> groups{"object", "enemy", "hero"};
  std::int32_t pictures = 1000;
  std::int32_t base = 0;

  std::int32_t group_count() const { return static_cast<std::int32_t>(groups.size()); }
  /// How many sprites each group of each row can hold.
  std::int32_t slots() const { return pictures / rows / group_count(); }
  std::int32_t cells() const { return rows * group_count(); }
  std::int32_t first_number(std::int32_t row, std::int32_t group) const {
    return base + (row * group_count() + group) * slots();
  }
  std::int32_t last_number() const { return base + cells() * slots() - 1; }
  /// What stands for no sprite.
  std::int32_t none() const { return base - 1; }
};

struct LayoutWarning {
  Message problem;
  Message advice;
};

/// Numbers that the Basic System uses, or that are not drawn in their order. Without an engine,
/// the bands of every version count.
std::vector<LayoutWarning> check(const PictureLayout& layout, std::optional<Engine> engine);

}  // namespace wolfev::gen
