// Deletes what cannot run: lines after an exit, 0-count loops, and arms whose tests are decided by
// what is known of the values. A label keeps the code around it, since a jump may reach it.

#include "model/views/control.hpp"
#include "model/views/set_string.hpp"
#include "optimizer/operands.hpp"
#include "optimizer/pass.hpp"
#include "optimizer/value_flow.hpp"

namespace wolfev::opt::unreachable {
namespace {

std::optional<bool> decide(const StringTest& test, const Knowledge& known) {
  const std::optional<std::string_view> left = known.text(test.left);
  const std::optional<std::string_view> right =
      test.right.is_literal ? test.right.text : known.text(test.right.address);
  if (!left || !right || !is_verbatim(*right) || test.comparison > StringComparison::not_equal)
    return std::nullopt;
  return (left == right) == (test.comparison == StringComparison::equal);
}

Block take_else(Statement& condition) {
  return condition.has_else() ? std::move(condition.bodies.back().block) : Block();
}

Replacement prune_strings(Statement& statement, const Knowledge& known) {
  std::size_t arm = 0;
  for (const StringTest& test : StringCondition::of(statement.command).tests) {
    const std::optional<bool> holds = decide(test, known);
    if (!holds) return std::nullopt;
    if (*holds) return std::move(statement.bodies[arm].block);
    ++arm;
  }
  return take_else(statement);
}

Replacement prune_numbers(const Unit& unit, Statement& statement, Knowledge known) {
  const NumberCondition condition = NumberCondition::of(statement.command);
  std::vector<std::size_t> undecided;
  std::size_t last = 0;
  for (; last < condition.tests.size(); ++last) {
    const std::optional<bool> holds = known.decide(condition.tests[last]);
    if (holds == true) break;
    if (!holds) undecided.push_back(last);
    known.assume(condition.tests[last], false);
  }
  if (undecided.size() == condition.tests.size() ||
      !is_understood<NumberCondition>(statement.command))
    return std::nullopt;
  Block otherwise = last < condition.tests.size() ? std::move(statement.bodies[last].block)
                                                  : take_else(statement);
  if (undecided.empty()) return otherwise;
  std::vector<TestedArm> arms;
  arms.reserve(undecided.size());
  for (const std::size_t arm : undecided)
    arms.push_back({condition.tests[arm], std::move(statement.bodies[arm].block)});
  return block_of(new_condition(unit.storage(), std::move(arms), std::move(otherwise)));
}

bool has_decided_test(const Statement& statement, Knowledge known) {
  if (statement.code() == Code::string_condition) {
    const StringCondition condition = StringCondition::of(statement.command);
    return !condition.tests.empty() && decide(condition.tests[0], known);
  }
  return std::ranges::any_of(NumberCondition::of(statement.command).tests,
                             [&](const NumberTest& test) {
                               const bool is_decided = known.decide(test).has_value();
                               known.assume(test, false);
                               return is_decided;
                             });
}

bool run(Unit& unit) {
  return rewrite_forward(
      unit, [&](Statement& each, const Knowledge& known, const Summaries&) -> Replacement {
        const auto can_go = [&] {
          return footprint_of(unit, each.command).is_pure && unit.can_delete(only(each));
        };
        if (!known.is_reachable())
          return !is_filler(each.code()) && unit.can_delete(only(each)) ? Replacement(Block())
                                                                        : std::nullopt;
        if (each.code() == Code::counted_loop &&
            known.range(CountedLoop::of(each.command).count).high <= 0 && can_go())
          return Block();
        if (!each.is_condition() || !has_decided_test(each, known) || !can_go())
          return std::nullopt;
        return each.code() == Code::string_condition ? prune_strings(each, known)
                                                     : prune_numbers(unit, each, known);
      });
}

}  // namespace

constinit const Pass pass{
    .name = "unreachable",
    .summary = {"delete code that cannot run", "実行されないコードの削除"},
    .run = run,
};

}  // namespace wolfev::opt::unreachable
