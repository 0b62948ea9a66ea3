#pragma once

#include <cstdint>

namespace wolfev {

/// The test of a number condition, and of an event's or page's start condition.
enum class Comparison : std::uint8_t {
  greater,
  at_least,
  equal,
  at_most,
  less,
  not_equal,
  has_bits
};

}  // namespace wolfev
