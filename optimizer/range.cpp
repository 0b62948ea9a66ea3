#include "optimizer/range.hpp"

#include <cstdlib>

#include "runtime/calculation.hpp"

namespace wolfev::opt {
namespace {

std::int64_t magnitude(const Range& range) {
  return std::max(std::abs(range.low), std::abs(range.high));
}

Range corners(const Range& left, const Range& right, auto combine) {
  const auto [low, high] =
      std::minmax({combine(left.low, right.low), combine(left.low, right.high),
                   combine(left.high, right.low), combine(left.high, right.high)});
  return {low, high};
}

Range quotient(const Range& left, const Range& right) {
  if (!right.has(0)) return corners(left, right, std::divides());
  // A divisor of 0 acts as 1.
  return right.low == 0 ? left.joined({0, 0}) : Range{-magnitude(left), magnitude(left)};
}

Range remainder(const Range& left, const Range& right) {
  if (left.constant() && right.constant() && right.low != 0) return Range::of(left.low % right.low);
  const std::int64_t most = std::max<std::int64_t>(magnitude(right) - 1, 0);
  return left.joined({0, 0}).clamped({-most, most});
}

Range bits_in_common(const Range& left, const Range& right) {
  if (left.constant() && right.constant()) return Range::of(left.low & right.low);
  if (left.low < 0 && right.low < 0) return {};
  return {0,
          std::min(left.low < 0 ? right.high : left.high, right.low < 0 ? left.high : right.high)};
}

}  // namespace

Range operate(const Range& left, wolf::Operator op, const Range& right) {
  using enum wolf::Operator;
  switch (op) {
    case add: return {left.low + right.low, left.high + right.high};
    case subtract: return {left.low - right.high, left.high - right.low};
    case multiply: return corners(left, right, std::multiplies());
    case divide: return quotient(left, right);
    case wolf::Operator::remainder: return opt::remainder(left, right);
    case bit_and: return bits_in_common(left, right);
    case random: {
      // The engine's formula is known only for spans that fit in a variable.
      const Range span = left.joined(right);
      return span.high - span.low < Range().high ? span : Range();
    }
    default: return {};
  }
}

Range assign(const Range& target, wolf::Assignment assignment, const Range& result) {
  using enum wolf::Assignment;
  switch (assignment) {
    case set: return result;
    case add:
    case subtract:
    case multiply:
    case divide:
    case wolf::Assignment::remainder:
      return operate(target, static_cast<wolf::Operator>(static_cast<int>(assignment) - 1), result);
    case raise_to: return {std::max(target.low, result.low), std::max(target.high, result.high)};
    case lower_to: return {std::min(target.low, result.low), std::min(target.high, result.high)};
    case absolute:
      return {std::max({result.low, -result.high, std::int64_t{0}}), magnitude(result)};
    case angle: return {0, 3600};
    case sine:
    case cosine: return {-1000, 1000};
    default: return {};
  }
}

std::optional<bool> decide(const Range& left, Comparison comparison, const Range& right) {
  if (comparison > Comparison::has_bits) return std::nullopt;
  if (left.constant() && right.constant())
    return wolf::holds(*left.constant(), comparison, *right.constant());
  if (comparison == Comparison::has_bits) return std::nullopt;
  if (narrow(left, comparison, right).is_empty()) return false;
  if (narrow(left, *negated(comparison), right).is_empty()) return true;
  return std::nullopt;
}

Range narrow(const Range& left, Comparison comparison, const Range& right) {
  const auto between = [&](std::int64_t low, std::int64_t high) {
    return Range{std::max(left.low, low), std::min(left.high, high)};
  };
  switch (comparison) {
    case Comparison::greater: return between(right.low + 1, left.high);
    case Comparison::at_least: return between(right.low, left.high);
    case Comparison::equal: return between(right.low, right.high);
    case Comparison::at_most: return between(left.low, right.high);
    case Comparison::less: return between(left.low, right.high - 1);
    case Comparison::not_equal:
      return {left.low + (right == Range::of(left.low) ? 1 : 0),
              left.high - (right == Range::of(left.high) ? 1 : 0)};
    default: return left;
  }
}

}  // namespace wolfev::opt
