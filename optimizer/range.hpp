#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>

#include "model/comparison.hpp"

namespace wolfev::opt {

/// The values from `low` to `high`. It is wide enough for an exact result that would overflow.
struct Range {
  std::int64_t low = std::numeric_limits<std::int32_t>::min();
  std::int64_t high = std::numeric_limits<std::int32_t>::max();

  static Range of(std::int64_t value) { return {value, value}; }

  std::optional<std::int32_t> constant() const {
    return low == high ? std::optional(static_cast<std::int32_t>(low)) : std::nullopt;
  }
  bool is_empty() const { return low > high; }
  bool has(std::int64_t value) const { return low <= value && value <= high; }
  bool is_within(const Range& outer) const { return outer.low <= low && high <= outer.high; }
  bool meets(const Range& other) const { return low <= other.high && other.low <= high; }
  Range joined(const Range& other) const {
    return {std::min(low, other.low), std::max(high, other.high)};
  }
  Range clamped(const Range& to) const {
    return {std::clamp(low, to.low, to.high), std::clamp(high, to.low, to.high)};
  }

  bool operator==(const Range&) const = default;
};

/// Within this, the fast path and the slow path agree.
inline constexpr Range unclamped{-2'000'000'000, 2'000'000'000};
inline constexpr Range limited_range{-999'999, 999'999};

/// Exact, before anything wraps or is clamped.
Range operate(const Range& left, wolf::Operator op, const Range& right);
Range assign(const Range& target, wolf::Assignment assignment, const Range& result);

/// Nothing if it can go either way.
std::optional<bool> decide(const Range& left, Comparison comparison, const Range& right);
/// The part of `left` for which the test can hold.
Range narrow(const Range& left, Comparison comparison, const Range& right);

}  // namespace wolfev::opt
