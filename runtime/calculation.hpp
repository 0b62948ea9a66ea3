#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "runtime/arithmetic.hpp"
#include "runtime/operators.hpp"
#include "runtime/random.hpp"
#include "runtime/trigonometry.hpp"
#include "runtime/version.hpp"

// A whole variable operation (変数操作), with its operators given as values.

namespace wolf {

enum class Path : std::uint8_t { fast, slow, real };

/// `target assignment (left op right)`.
struct Calculation {
  Path path = Path::fast;
  Assignment assignment = Assignment::set;
  Operator op = Operator::add;
  bool is_limited = false;

  /// Otherwise Game.exe stores junk.
  constexpr bool is_known_to(const Version& version) const {
    if (assignment == Assignment::angle) return true;
    return version.has_3_50_features
               ? op <= Operator::shift_left && assignment <= Assignment::square_root
               : op <= Operator::random && assignment <= Assignment::cosine;
  }
};

constexpr bool reads_target(Assignment assignment) {
  return assignment >= Assignment::add && assignment <= Assignment::lower_to;
}

constexpr bool holds(Number left, Comparison comparison, Number right) {
  switch (comparison) {
    case Comparison::greater: return left > right;
    case Comparison::at_least: return left >= right;
    case Comparison::equal: return left == right;
    case Comparison::at_most: return left <= right;
    case Comparison::less: return left < right;
    case Comparison::not_equal: return left != right;
    case Comparison::has_bits: return has_bits(left, right);
  }
  return false;
}

constexpr Int operate(Path path, Int left, Operator op, Int right, Random& random) {
  const bool fast = path == Path::fast;
  switch (op) {
    case Operator::add: return fast ? left + right : slow::add(left, right);
    case Operator::subtract: return fast ? left - right : slow::subtract(left, right);
    case Operator::multiply: return fast ? left * right : slow::multiply(left, right);
    case Operator::divide: return left / right;
    case Operator::remainder: return left % right;
    case Operator::bit_and: return left & right;
    case Operator::random: return random.between(left, right);
    case Operator::bit_or: return left | right;
    case Operator::bit_xor: return left ^ right;
    case Operator::shift_left: return shift_left(left, right);
    default: return 0;
  }
}

/// The target's new value, for any assignment but an angle.
inline Int assign(Path path, Int target, Assignment assignment, Int result) {
  const bool fast = path == Path::fast;
  switch (assignment) {
    case Assignment::add: return fast ? target + result : slow::add(target, result);
    case Assignment::subtract: return fast ? target - result : slow::subtract(target, result);
    case Assignment::multiply: return fast ? target * result : slow::multiply(target, result);
    case Assignment::divide: return target / result;
    case Assignment::remainder: return target % result;
    case Assignment::raise_to: return larger(target, result);
    case Assignment::lower_to: return smaller(target, result);
    case Assignment::absolute: return absolute(result);
    case Assignment::sine: return sine(result);
    case Assignment::cosine: return cosine(result);
    case Assignment::square_root: return square_root(result);
    default: return result;
  }
}

/// A database command wraps as the fast path does, but its `%= 0` gives 1.
inline Int assign_in_database(Int target, Assignment assignment, Int value) {
  if (assignment == Assignment::remainder && value == 0) return 1;
  return assign(Path::fast, target, assignment, value);
}

/// 実数計算: each step is a double, and the fraction is dropped on storing.
namespace real {

constexpr double clamped(double exact) {
  return std::clamp<double>(exact, -slow::limit, slow::limit);
}

constexpr Int stored(double exact) {
  return static_cast<Number>(clamped(exact));
}

constexpr double operate(Number left, Operator op, Number right, Random& random,
                         const Version& version) {
  const double exact = left;
  switch (op) {
    case Operator::add: return exact + right;
    case Operator::subtract: return exact - right;
    case Operator::multiply: return clamped(exact * right);
    case Operator::divide: return right == 0 ? exact : exact / right;
    default: break;
  }
  const Number whole = wolf::operate(Path::slow, left, op, right, random);
  return op == Operator::random && !version.has_3_50_features ? 0 : whole;
}

inline Int remainder(Int target, double result, const Version& version) {
  const auto divisor = static_cast<Number>(static_cast<std::int64_t>(result));
  if (divisor == 0 && result != 0 && !version.survives_fractional_divisor) {
    crash("a real-mode %= has a divisor that is cut to 0",
          "実数計算の %= で、割る数が切り捨てによって 0 になっています");
  }
  return slow::clamped(target % divisor);
}

inline Int assign(Number target, Assignment assignment, double result, const Version& version) {
  switch (assignment) {
    case Assignment::add: return stored(target + result);
    case Assignment::subtract: return stored(target - result);
    case Assignment::multiply: return stored(target * result);
    case Assignment::divide: return stored(result == 0 ? target : target / result);
    case Assignment::remainder: return remainder(target, result, version);
    case Assignment::raise_to: return result > target ? stored(result) : Int(target);
    case Assignment::lower_to: return result < target ? stored(result) : Int(target);
    case Assignment::absolute: return stored(std::abs(result));
    case Assignment::sine: return sine(result);
    case Assignment::cosine: return cosine(result);
    case Assignment::square_root: return square_root(result);
    default: return stored(result);
  }
}

}  // namespace real

/// The target's new value.
inline Int calculate(Calculation how, Int target, Int left, Int right, Random& random,
                     const Version& version) {
  if (how.assignment == Assignment::angle) {
    return how.path == Path::fast ? angle(left, right, version) : slow::angle(left, right);
  }
  const Int value = how.path == Path::real
                        ? real::assign(target, how.assignment,
                                       real::operate(left, how.op, right, random, version), version)
                        : assign(how.path, target, how.assignment,
                                 operate(how.path, left, how.op, right, random));
  return how.is_limited ? limited(value) : value;
}

}  // namespace wolf
