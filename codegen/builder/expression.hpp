#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "model/variable.hpp"
#include "runtime/operators.hpp"

namespace wolfev::gen {

/// A formula over constants and variables. Constants are folded as it is put together. Whoever
/// writes one sees to it that no step overflows.
class Expression {
 public:
  /// What joins the two sides. Every one is an assignment; the first five are operators too.
  using Step = wolf::Assignment;

  // Implicit, so that formulas read as formulas.
  Expression(std::int32_t constant) : value_(constant) {}
  Expression(const Variable& variable) : Expression(at(variable.address())) {}

  static Expression at(std::int32_t address);
  static Expression of(Expression left, Step step, Expression right);

  std::optional<std::int32_t> constant() const {
    return node_ || is_variable_ ? std::nullopt : std::optional(value_);
  }
  std::optional<std::int32_t> address() const {
    return is_variable_ ? std::optional(value_) : std::nullopt;
  }

  struct Node;
  /// Null for a constant or a variable.
  const Node* node() const { return node_.get(); }

 private:
  std::int32_t value_ = 0;
  bool is_variable_ = false;
  std::shared_ptr<const Node> node_;
};

struct Expression::Node {
  Expression left;
  Step step;
  Expression right;
};

Expression operator+(const Expression& left, const Expression& right);
Expression operator-(const Expression& left, const Expression& right);
Expression operator*(const Expression& left, const Expression& right);
/// Cuts toward zero. A divisor of 0 acts as 1.
Expression operator/(const Expression& left, const Expression& right);
Expression operator%(const Expression& left, const Expression& right);
Expression larger(const Expression& left, const Expression& right);
Expression smaller(const Expression& left, const Expression& right);
Expression absolute(const Expression& value);

}  // namespace wolfev::gen
