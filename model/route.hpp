#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

namespace wolfev {

struct RouteStep {
  std::uint8_t code = 0;
  std::span<const std::int32_t> ints;
  /// Of unknown meaning; every real file holds this one zero byte.
  std::string_view trailer{"\0", 1};

  friend bool operator==(const RouteStep& left, const RouteStep& right) {
    return left.code == right.code && std::ranges::equal(left.ints, right.ints) &&
           left.trailer == right.trailer;
  }
};

/// How a page's character moves by itself. A command's route stores these defaults.
struct Movement {
  std::uint8_t animation_speed = 3;
  std::uint8_t speed = 3;
  std::uint8_t frequency = 3;
  std::uint8_t type = 0;
  std::uint8_t character_options = 3;

  bool operator==(const Movement&) const = default;
};

/// A move route (動作指定), of a command or of a map page.
struct Route {
  Movement movement;
  std::uint8_t options = 0;
  std::span<const RouteStep> steps;

  friend bool operator==(const Route& left, const Route& right) {
    return left.movement == right.movement && left.options == right.options &&
           std::ranges::equal(left.steps, right.steps);
  }
};

}  // namespace wolfev
