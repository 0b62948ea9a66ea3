#include "codegen/generators/easing.hpp"

#include <cmath>
#include <ranges>
#include <utility>
#include <vector>

#include "codegen/generators/proportion.hpp"
#include "model/ascii.hpp"

// The engine's own sine has three digits, and its last one differs between versions. So the curves
// are polynomials in fixed point. Their coefficients are minimax fits.

namespace wolfev::gen {
namespace {

constexpr std::array<std::string_view, 3> end_names{"in", "out", "in-out"};

std::int32_t fixed(double value, std::int32_t one) {
  return static_cast<std::int32_t>(std::lround(value * one));
}

/// By Horner's rule, with the coefficients from the constant one up. `one` is the scale of both.
Expression polynomial(const Expression& x, std::int32_t one, const std::vector<double>& terms) {
  constexpr std::int32_t digits = 10'000;
  Expression sum = x * fixed(terms.back(), digits) / digits + fixed(terms.rbegin()[1], one);
  for (const double term : terms | std::views::reverse | std::views::drop(2)) {
    sum = sum * x / one + fixed(term, one);
  }
  return sum;
}

class Shape {
 public:
  Shape(Builder& code, Expression steps, Expression frames, bool is_two_sided)
      : code_(code),
        steps_(std::move(steps)),
        frames_(std::move(frames)),
        is_two_sided_(is_two_sided) {}

  Expression power(int exponent) {
    const Expression x = time();
    Expression result = x * x / one;
    if (exponent >= 4) result = square(result) / one;
    return exponent % 2 == 1 ? result * x / one : result;
  }

  /// 1 − cos(πx/2).
  Expression sine() {
    return polynomial(code_.let(square(time()) / one), one, {0, 1.23354, -0.2527, 0.01916});
  }

  /// x² ((c + 1)x − c).
  Expression back() {
    const double overshoot = 1.70158 * (is_two_sided_ ? 1.525 : 1);
    return polynomial(time(), one, {0, 0, -overshoot, overshoot + 1});
  }

  /// 2^(10x − 10), as the fourth power of a gentler curve.
  Expression expo() {
    constexpr std::int32_t finer = 42'000;
    const Expression left = code_.let(fraction(frames_ - steps_, finer));
    // NOLINTNEXTLINE(modernize-use-std-numbers): the fit is near √3 by chance.
    const Expression root = polynomial(left, finer, {1, -1.73205, 1.48568, -0.78355, 0.20866});
    return square(square(root) / finer) / (finer * finer / one);
  }

  /// The same, times a cosine whose period is 0.3, or 0.45 for two sides.
  Expression elastic() {
    constexpr std::int32_t quarter_turn = 27'000;
    const auto [period, per] = is_two_sided_ ? std::pair(9, 20) : std::pair(3, 10);
    // The phase stays exact, in frames, until it is folded into half a turn.
    const Expression turn = frames_ * period;
    const Expression folded = absolute((frames_ - steps_) * per % turn * 2 - turn) * 2 - turn;
    const Expression angle = code_.let(folded * (quarter_turn / period) / frames_);
    const Expression squared = code_.let(angle * angle / quarter_turn);
    const Expression cosine = code_.let(
        polynomial(squared, quarter_turn, {1.57032, -0.64211, 0.07186}) * angle / quarter_turn);
    return expo() * cosine / quarter_turn;
  }

  /// 1 − √(1 − x²). The root is steep near 0, so what is under it has twice the digits.
  Expression circ() {
    const Expression left = code_.let(proportion(code_, one * one, frames_ - steps_, frames_));
    const Expression under = code_.let(0 - square(left / one) + left + left);
    // Newton's method, from a line that is never off by more than a factor of 2.5.
    Expression root = code_.let(under / 12'100 + 490);
    for (int step = 0; step < 4; ++step) root = code_.let((root + under / root) / 2);
    // It comes down to 0 too slowly, and any other root is less than its square.
    return one - smaller(root, under);
  }

  /// One less the lowest of four parabolas.
  Expression bounce() {
    constexpr std::int32_t unit = 13'500;
    const Expression x = code_.let(fraction(frames_ - steps_, fixed(2.75, unit)));
    Expression lowest = code_.let(x * x);
    for (const auto& [middle, low] : {std::pair(1.5, 0.75), {2.25, 0.9375}, {2.625, 0.984375}}) {
      lowest =
          code_.let(smaller(lowest, square(x - fixed(middle, unit)) + fixed(low, unit * unit)));
    }
    return one - lowest / (unit * unit / one);
  }

 private:
  static constexpr std::int32_t one = full_progress;

  Expression fraction(const Expression& part, std::int32_t scale) {
    return proportion(code_, scale, part, frames_);
  }
  Expression time() { return code_.let(fraction(steps_, one)); }
  Expression square(const Expression& value) {
    const Expression known = code_.let(value);
    return known * known;
  }

  Builder& code_;
  Expression steps_;
  Expression frames_;
  bool is_two_sided_;
};

std::string letters_of(std::string_view name) {
  std::string letters = to_lower(name);
  std::erase_if(letters, [](char c) { return c == '-' || c == '_' || c == ' ' || c == '.'; });
  return letters;
}

}  // namespace

std::optional<Easing> Easing::named(std::string_view name) {
  std::string letters = letters_of(name);
  if (letters.starts_with("ease")) letters.erase(0, 4);
  if (letters == curve_names.front()) return Easing();
  for (std::size_t curve = 1; curve < curve_names.size(); ++curve) {
    for (std::size_t end = 0; end < end_names.size(); ++end) {
      const std::string shape(curve_names[curve]);
      const std::string side = letters_of(end_names[end]);
      if (letters != shape + side && letters != side + shape) continue;
      return Easing{static_cast<Curve>(curve), static_cast<End>(end)};
    }
  }
  return std::nullopt;
}

std::string Easing::name() const {
  std::string text(curve_names[static_cast<std::size_t>(curve)]);
  if (curve != Curve::linear) text.append("-").append(end_names[static_cast<std::size_t>(end)]);
  return text;
}

Expression progress(Builder& code, Easing easing, const Expression& steps,
                    const Expression& frames) {
  Shape shape(code, steps, frames, easing.end == Easing::End::in_out);
  switch (easing.curve) {
    case Curve::sine: return shape.sine();
    case Curve::expo: return shape.expo();
    case Curve::circ: return shape.circ();
    case Curve::back: return shape.back();
    case Curve::elastic: return shape.elastic();
    case Curve::bounce: return shape.bounce();
    default: return shape.power(static_cast<int>(easing.curve) + 1);
  }
}

}  // namespace wolfev::gen
