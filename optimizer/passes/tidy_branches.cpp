// Deletes empty arms at the end of a condition, reverses a test whose arm is empty, and deletes an
// exit that leads where the code goes anyway. A test is dropped only if it cannot fail.

#include "model/views/control.hpp"
#include "optimizer/footprint.hpp"
#include "optimizer/operands.hpp"
#include "optimizer/pass.hpp"

namespace wolfev::opt::tidy_branches {
namespace {

bool can_rebuild(const Unit& unit, const Statement& each) {
  return each.code() == Code::number_condition && !unit.is_opaque(each) &&
         is_understood<NumberCondition>(each.command) && !contains(only(each), Code::label);
}

std::vector<TestedArm> take_arms(Statement& condition) {
  std::vector<TestedArm> arms;
  for (const NumberTest& test : NumberCondition::of(condition.command).tests) {
    arms.push_back({test, std::move(condition.bodies[arms.size()].block)});
  }
  return arms;
}

Block take_else(Statement& condition) {
  return condition.has_else() ? std::move(condition.bodies.back().block) : Block();
}

bool tidy(const Unit& unit, Statement& each) {
  if (!each.is_condition() || each.bodies.size() < 2 || unit.is_opaque(each)) return false;
  if (each.has_else() && each.bodies.back().block.empty()) {
    each.bodies.pop_back();
    each.command = with_else(each.command, false, unit.storage());
    return true;
  }
  const std::size_t tests = count_tests(each.command);
  if (each.code() != Code::number_condition || !each.bodies[tests - 1].block.empty()) return false;
  const NumberCondition condition = NumberCondition::of(each.command);
  const bool can_improve = each.has_else()
                               ? negated(condition.tests[tests - 1].comparison).has_value()
                               : footprint_of(unit, each.command).is_pure;
  if (!can_improve || !can_rebuild(unit, each)) return false;
  std::vector<TestedArm> arms = take_arms(each);
  if (!each.has_else()) arms.pop_back();
  each = new_condition(unit.storage(), std::move(arms), take_else(each));
  return true;
}

/// Deletes `exit` wherever the block would end next.
bool drop_last(Block& block, Code exit) {
  if (block.empty()) return false;
  if (block.back().code() == exit) {
    block.pop_back();
    return true;
  }
  bool changed = false;
  if (block.back().is_branch()) {
    for (Body& body : block.back().bodies) changed |= drop_last(body.block, exit);
  }
  return changed;
}

bool run(Unit& unit) {
  const bool changed = !unit.is_open() && drop_last(unit.block, Code::end_event);
  return rewrite_blocks(unit.block, {},
                        [&](Block& block, Place) {
                          bool any = false;
                          for (Statement& each : block) {
                            any |= tidy(unit, each);
                            if (each.is_loop())
                              any |= drop_last(each.bodies.front().block, Code::continue_loop);
                          }
                          return any;
                        }) ||
         changed;
}

}  // namespace

constinit const Pass pass{
    .name = "tidy-branches",
    .summary = {"delete empty arms and needless exits", "空の分岐と不要な中断の削除"},
    .run = run,
};

}  // namespace wolfev::opt::tidy_branches
