#include "codegen/builder/builder.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "runtime/calculation.hpp"

namespace wolfev::gen {
namespace {

using Join = Expression::Step;

bool is_plain(Bank bank) {
  return bank == Bank::own_self || bank == Bank::normal;
}

bool is_large(const Expression& value) {
  return is_address(value.constant().value_or(0));
}

/// It can stand in a command as it is.
bool is_leaf(const Expression& value) {
  return value.node() == nullptr && !is_large(value);
}

bool is_operator(Join step) {
  return step >= Join::add && step <= Join::remainder;
}

bool commutes(Join step) {
  return step == Join::add || step == Join::multiply || step == Join::raise_to ||
         step == Join::lower_to;
}

bool adds(Join step) {
  return step == Join::add || step == Join::subtract;
}

/// Above 0 exactly where the test holds, so long as the difference does not wrap.
Expression margin_of(const Builder::Test& test) {
  const auto& [left, comparison, right] = test;
  switch (comparison) {
    case Comparison::greater: return left - right;
    case Comparison::less: return right - left;
    case Comparison::at_least: return right.constant() ? left - (right - 1) : left - right + 1;
    default: return right.constant() ? right + 1 - left : right - left + 1;
  }
}

std::optional<bool> outcome_of(const Builder::Test& test) {
  if (!test.left.constant() || !test.right.constant()) return std::nullopt;
  return wolf::holds(*test.left.constant(), test.comparison, *test.right.constant());
}

}  // namespace

Builder::Builder(Workspace workspace)
    : workspace_(std::move(workspace)), temporaries_are_plain_(is_plain(workspace_.temporaries)) {}

std::int64_t Builder::limit() const {
  // Only a common event has CSelf, and there every command on plain variables is fast.
  const auto all_plain = [](const std::vector<Variable>& variables) {
    return std::ranges::all_of(variables, is_plain, &Variable::bank);
  };
  const auto any_own = [](const std::vector<Variable>& variables) {
    return std::ranges::count(variables, Bank::own_self, &Variable::bank) > 0;
  };
  const auto& [results, inputs, temporaries, spread] = workspace_;
  const bool is_fast = temporaries_are_plain_ && all_plain(inputs) && all_plain(results) &&
                       (temporaries == Bank::own_self || any_own(inputs) || any_own(results));
  return is_fast ? std::numeric_limits<std::int32_t>::max() : wolf::slow::limit;
}

Operand Builder::operand(const Expression& value) {
  const Expression leaf = is_leaf(value) ? value : compute(value);
  return {leaf.constant().value_or(leaf.address().value_or(0))};
}

Builder::Pair Builder::pair(const Expression& value) {
  if (is_large(value)) {
    const SetVariable large = assign_constant(0, Assignment::set, *value.constant());
    return {large.left, large.op, large.right};
  }
  const Expression::Node* node = value.node();
  if (node == nullptr || !is_operator(node->step)) return {operand(value)};
  auto [left, step, right] = *node;
  if (step == Join::add && is_large(left)) std::swap(left, right);
  if (adds(step) && is_large(right)) {
    step = step == Join::add ? Join::subtract : Join::add;
    right = -*right.constant();
  }
  const Operand first = operand(left);
  return {first, static_cast<Operator>(static_cast<int>(step) - 1), operand(right)};
}

/// Into a new temporary. Most of the copies that this makes vanish when temporaries are shared.
Expression Builder::compute(const Expression& value) {
  const auto into_new = [&](Assignment assignment, const Expression& source) {
    const Pair computed = pair(source);
    const Expression target = temporary();
    emit(target, assignment, computed);
    return target;
  };
  const Expression::Node* node = value.node();
  if (node == nullptr) return into_new(Assignment::set, value);
  auto [left, step, right] = *node;
  if (step == Join::absolute) return into_new(step, right);

  const auto is_own = [](const Expression& side) {
    return side.node() != nullptr || is_unplaced(side.address().value_or(0));
  };
  if (commutes(step) && !is_own(left) && is_own(right)) std::swap(left, right);
  const bool fits_one_command = (is_leaf(left) && (is_leaf(right) || !is_own(left))) ||
                                (adds(step) && left.address() && is_large(right));
  if (is_operator(step) && fits_one_command) {
    return into_new(Assignment::set, Expression::of(left, step, right));
  }
  const Expression target = compute(left);
  emit(target, step, pair(right));
  return target;
}

void Builder::emit(const Expression& target, Assignment assignment, const Pair& pair) {
  draft_.push_back({SetVariable{{*target.address()}, assignment, pair.left, pair.op, pair.right}});
}

Expression Builder::let(const Expression& value) {
  return value.node() == nullptr ? value : compute(value);
}

Expression Builder::keep(const Expression& value) {
  return value.constant() ? value : compute(value);
}

void Builder::set(const Expression& target, const Expression& value) {
  const Expression::Node* node = value.node();
  if (node != nullptr && node->left.address() == target.address() &&
      wolf::reads_target(node->step)) {
    return emit(target, node->step, pair(node->right));
  }
  const bool is_one_command = node == nullptr || (is_operator(node->step) && is_leaf(node->right));
  emit(target, Assignment::set, pair(is_one_command ? value : compute(value)));
}

Expression Builder::load(const Expression& pointer) {
  if (pointer.constant()) return Expression::at(*pointer.constant());
  const Operand source{.value = operand(pointer).value, .indirect = true};
  const Expression target = temporary();
  emit(target, Assignment::set, {source});
  return target;
}

void Builder::store(const Expression& pointer, const Expression& value) {
  if (pointer.constant()) return set(Expression::at(*pointer.constant()), value);
  const Pair computed = pair(value);
  draft_.push_back({SetVariable{{.value = operand(pointer).value, .indirect = true},
                                Assignment::set,
                                computed.left,
                                computed.op,
                                computed.right}});
}

Draft Builder::draft_of(const Code& code) {
  Draft around = std::exchange(draft_, {});
  code();
  return std::exchange(draft_, std::move(around));
}

bool Builder::can_test(const Expression& value) const {
  if (value.constant() || !workspace_.slow_conditions_spread) return true;
  const std::int32_t address = value.address().value_or(first_unplaced);
  return is_unplaced(address) ? temporaries_are_plain_ : is_plain(Variable::at(address)->bank);
}

NumberTest Builder::number_test(const Test& test) {
  if (test.left.constant()) return number_test({test.right, *mirrored(test.comparison), test.left});
  const auto side = [&](const Expression& value) -> Operand {
    if (value.constant()) return {*value.constant(), is_large(value)};
    return operand(can_test(value) ? value : compute(value));
  };
  const Operand left = side(test.left);
  return {left, test.comparison, side(test.right)};
}

void Builder::choose(std::vector<Case> cases, const Code& otherwise) {
  Code last = otherwise;
  for (auto each = cases.begin(); each != cases.end(); ++each) {
    if (std::ranges::count(each->any_of, std::optional(true), outcome_of) > 0) {
      last = each->code;
      cases.erase(each, cases.end());
      break;
    }
    std::erase_if(each->any_of, [](const Test& test) { return outcome_of(test).has_value(); });
  }
  std::erase_if(cases, [](const Case& each) { return each.any_of.empty(); });
  if (cases.empty()) return last();

  Tests tests;
  for (const Case& each : cases) {
    const auto is_testable = [&](const Test& test) {
      return temporaries_are_plain_ || (can_test(test.left) && can_test(test.right));
    };
    if (!std::ranges::all_of(each.any_of, is_testable))
      return choose_without_conditions(cases, last);
  }
  std::vector<Draft> bodies;
  for (const Case& each : cases) {
    for (const Test& test : each.any_of) {
      tests.push_back(number_test(test));
      bodies.push_back(draft_of(each.code));
    }
  }
  bodies.push_back(draft_of(last));
  draft_.push_back({std::move(tests), std::move(bodies)});
}

/// A loop that runs once or never does a condition's job. Its count is a map event's self variable,
/// so the sums are on the slow path and do not wrap.
void Builder::choose_without_conditions(std::span<const Case> cases, const Code& otherwise) {
  if (cases.empty()) return otherwise();
  const std::vector<Test>& tests = cases.front().any_of;
  Expression margin = margin_of(tests.front());
  for (const Test& test : std::span(tests).subspan(1)) margin = larger(margin, margin_of(test));
  const Expression holds = compute(smaller(larger(margin, 0), 1));
  repeat(holds, cases.front().code);
  repeat(1 - holds, [&] { choose_without_conditions(cases.subspan(1), otherwise); });
}

void Builder::repeat(const Expression& count, const Code& body) {
  const CountedLoop loop{operand(count)};
  draft_.push_back({loop, {draft_of(body)}});
}

void Builder::wait(std::int32_t frames) {
  draft_.push_back({Wait{{frames}}});
}

Expression Builder::read_picture(const Expression& number, PictureQuery::Item item) {
  const PictureQuery query{operand(number), item};
  const Expression target = temporary();
  draft_.push_back({PictureRead{operand(target), query}});
  return target;
}

void Builder::move_picture(const PictureMove& move) {
  draft_.push_back({move});
}

Builder::Product Builder::finish() && {
  std::vector<std::int32_t> results;
  std::vector<std::int32_t> lent;
  for (const Variable& result : workspace_.results) {
    results.push_back(result.address());
    if (is_plain(result.bank) == temporaries_are_plain_) lent.push_back(result.address());
  }
  const std::size_t temporaries = share_temporaries(draft_, results, lent);
  return {std::move(draft_), temporaries};
}

}  // namespace wolfev::gen
