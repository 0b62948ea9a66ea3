#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <limits>

#include "runtime/fault.hpp"
#include "runtime/number.hpp"

namespace wolf {

/// A variable, with the arithmetic of the fast path: results wrap at 32 bits, and a divisor of 0
/// acts as 1.
struct Int {
  Number value = 0;

  constexpr Int() = default;
  constexpr Int(Number number) : value(number) {}
  constexpr operator Number() const { return value; }

  constexpr Int& operator+=(Int other) { return *this = wrapped(bits() + other.bits()); }
  constexpr Int& operator-=(Int other) { return *this = wrapped(bits() - other.bits()); }
  constexpr Int& operator*=(Int other) { return *this = wrapped(bits() * other.bits()); }
  constexpr Int& operator/=(Int other) { return *this = value / divisor(other); }
  constexpr Int& operator%=(Int other) { return *this = value % divisor(other); }

 private:
  constexpr std::uint32_t bits() const { return static_cast<std::uint32_t>(value); }
  static constexpr Int wrapped(std::uint32_t bits) { return static_cast<Number>(bits); }

  constexpr Number divisor(Number number) const {
    if (number == -1 && value == std::numeric_limits<Number>::min()) {
      crash("-2147483648 is divided by -1", "-2147483648 を -1 で割っています");
    }
    return number == 0 ? 1 : number;
  }
};

template <class Left, class Right>
concept WithInt =
    (std::same_as<Left, Int> || std::same_as<Right, Int>) &&
    (std::same_as<Left, Right> || std::same_as<Left, Number> || std::same_as<Right, Number>);

template <class Left, WithInt<Left> Right>
constexpr Int operator+(Left left, Right right) {
  return Int(left) += right;
}
template <class Left, WithInt<Left> Right>
constexpr Int operator-(Left left, Right right) {
  return Int(left) -= right;
}
template <class Left, WithInt<Left> Right>
constexpr Int operator*(Left left, Right right) {
  return Int(left) *= right;
}
template <class Left, WithInt<Left> Right>
constexpr Int operator/(Left left, Right right) {
  return Int(left) /= right;
}
template <class Left, WithInt<Left> Right>
constexpr Int operator%(Left left, Right right) {
  return Int(left) %= right;
}

constexpr Int larger(Number a, Number b) {
  return std::max(a, b);
}

constexpr Int smaller(Number a, Number b) {
  return std::min(a, b);
}

/// -2147483648 stays as it is.
constexpr Int absolute(Int number) {
  return number < 0 ? 0 - number : number;
}

/// A negative count shifts right. What the engine does with a negative number, or a count of 32 or
/// more, is unknown: here the sign is kept and every bit is shifted out.
constexpr Int shift_left(Number number, Number count) {
  constexpr Number bits = 32;
  if (count >= bits) return 0;
  return count >= 0 ? number << count : number >> -std::max(count, 1 - bits);
}

constexpr bool has_bits(Number number, Number bits) {
  return (number & bits) == bits;
}

/// 結果を±999999に収める
constexpr Int limited(Number number) {
  constexpr Number limit = 999'999;
  return std::clamp(number, -limit, limit);
}

/// On the slow path these three stop at ±2,000,000,000. The other operators are as on the fast one.
namespace slow {

inline constexpr Number limit = 2'000'000'000;

constexpr Int clamped(std::int64_t exact) {
  return static_cast<Number>(std::clamp<std::int64_t>(exact, -limit, limit));
}
constexpr Int add(Number a, Number b) {
  return clamped(std::int64_t{a} + b);
}
constexpr Int subtract(Number a, Number b) {
  return clamped(std::int64_t{a} - b);
}
constexpr Int multiply(Number a, Number b) {
  return clamped(std::int64_t{a} * b);
}

}  // namespace slow
}  // namespace wolf
