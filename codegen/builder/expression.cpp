#include "codegen/builder/expression.hpp"

#include <utility>

#include "runtime/calculation.hpp"

namespace wolfev::gen {
namespace {

using Step = Expression::Step;

/// The side that is the whole answer, as in `x * 1`.
std::optional<Expression> without_neutral(const Expression& left, Step step,
                                          const Expression& right) {
  const bool adds = step == Step::add;
  const bool multiplies = step == Step::multiply;
  if (right.constant() == 0 && (adds || step == Step::subtract)) return left;
  if (right.constant() == 1 && (multiplies || step == Step::divide)) return left;
  if ((left.constant() == 0 && adds) || (left.constant() == 1 && multiplies)) return right;
  const bool is_zero =
      (left.constant() == 0 && step >= Step::multiply && step <= Step::remainder) ||
      (right.constant() == 0 && multiplies) || (right.constant() == 1 && step == Step::remainder);
  return is_zero ? std::optional<Expression>(0) : std::nullopt;
}

}  // namespace

Expression Expression::at(std::int32_t address) {
  Expression variable(address);
  variable.is_variable_ = true;
  return variable;
}

Expression Expression::of(Expression left, Step step, Expression right) {
  if (left.constant() && right.constant()) {
    return wolf::assign(wolf::Path::fast, *left.constant(), step, *right.constant()).value;
  }
  if (std::optional<Expression> side = without_neutral(left, step, right)) return *side;
  Expression whole(0);
  whole.node_ = std::make_shared<Node>(Node{std::move(left), step, std::move(right)});
  return whole;
}

Expression operator+(const Expression& left, const Expression& right) {
  return Expression::of(left, Step::add, right);
}
Expression operator-(const Expression& left, const Expression& right) {
  return Expression::of(left, Step::subtract, right);
}
Expression operator*(const Expression& left, const Expression& right) {
  return Expression::of(left, Step::multiply, right);
}
Expression operator/(const Expression& left, const Expression& right) {
  return Expression::of(left, Step::divide, right);
}
Expression operator%(const Expression& left, const Expression& right) {
  return Expression::of(left, Step::remainder, right);
}
Expression larger(const Expression& left, const Expression& right) {
  return Expression::of(left, Step::raise_to, right);
}
Expression smaller(const Expression& left, const Expression& right) {
  return Expression::of(left, Step::lower_to, right);
}
Expression absolute(const Expression& value) {
  return Expression::of(0, Step::absolute, value);
}

}  // namespace wolfev::gen
