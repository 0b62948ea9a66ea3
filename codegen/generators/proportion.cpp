#include "codegen/generators/proportion.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "runtime/arithmetic.hpp"

namespace wolfev::gen {
namespace {

std::int64_t size_of(const Expression& value, std::int64_t if_variable) {
  return value.constant() ? std::abs(std::int64_t{*value.constant()}) : if_variable;
}

void cancel(Expression& numerator, Expression& denominator) {
  if (!numerator.constant() || !denominator.constant()) return;
  const std::int32_t common = std::gcd(*numerator.constant(), *denominator.constant());
  numerator = numerator / common;
  denominator = denominator / common;
}

}  // namespace

Expression proportion(Builder& code, Expression amount, Expression part, Expression whole) {
  const std::int64_t most_whole = size_of(whole, most_frames);
  cancel(part, whole);
  const std::int64_t most_part = size_of(part, most_whole);
  cancel(amount, whole);
  const std::int64_t most_amount = size_of(amount, wolf::slow::limit);
  if (most_amount * most_part <= code.limit()) return amount * part / whole;

  amount = code.let(amount);
  part = code.let(part);
  // The quotient's share is no larger than the amount, and the remainder is less than the whole.
  const Expression quotient_share = amount / whole * part;
  Expression rest = amount % whole;
  const std::int64_t most_rest =
      size_of(rest, std::min(most_amount, size_of(whole, most_frames) - 1));
  if (most_rest * most_part <= code.limit()) return rest * part / whole + quotient_share;

  // Off the fast path even that product can be too large, so it is taken in two halves.
  rest = code.let(rest);
  const Expression half = code.let(part / 2 * rest);
  return ((part - part / 2) * rest + half % whole) / whole + half / whole + quotient_share;
}

}  // namespace wolfev::gen
