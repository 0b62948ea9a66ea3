#pragma once

namespace wolfev {

/// Time in units of one fast assignment. It remembers whether any figure behind it was assumed
/// rather than measured, so that output can say so.
struct Cost {
  double units = 0;
  bool assumed = false;

  friend constexpr Cost operator+(Cost left, Cost right) {
    return {left.units + right.units, left.assumed || right.assumed};
  }
  friend constexpr Cost operator-(Cost left, Cost right) { return left + right * -1.0; }
  template <class Count>
  friend constexpr Cost operator*(Cost cost, Count times) {
    return {cost.units * static_cast<double>(times), cost.assumed};
  }
  constexpr Cost& operator+=(Cost other) { return *this = *this + other; }
  friend constexpr bool operator<(Cost left, Cost right) { return left.units < right.units; }
};

}  // namespace wolfev
