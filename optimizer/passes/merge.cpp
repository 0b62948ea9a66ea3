// Joins two fast operations on one variable into one, and writes `x = x / 7` as `x /= 7`. All of
// them wrap alike.

#include "optimizer/operands.hpp"
#include "optimizer/pass.hpp"
#include "optimizer/unit.hpp"

namespace wolfev::opt::merge {
namespace {

bool is_single(const SetVariable& view) {
  return view.op == Operator::add && view.right.constant() == 0;
}

std::optional<SetVariable> fast_view(const Unit& unit, const Statement& statement) {
  if (statement.code() != Code::set_variable) return std::nullopt;
  const SetVariable view = SetVariable::of(statement.command);
  return unit.is_fast(view) ? std::optional(view) : std::nullopt;
}

std::optional<SetVariable> joined(const SetVariable& first, const SetVariable& second) {
  if (first.target != second.target || !is_single(first) || !is_single(second)) return std::nullopt;
  const Operand right = second.left == second.target ? first.left : second.left;
  if (first.assignment == Assignment::set && second.assignment >= Assignment::add &&
      second.assignment <= Assignment::remainder) {
    return SetVariable{first.target, Assignment::set, first.left,
                       static_cast<Operator>(static_cast<int>(second.assignment) - 1), right};
  }
  const auto adds = [](const SetVariable& view) {
    return view.assignment == Assignment::add || view.assignment == Assignment::subtract;
  };
  if (!adds(first) || !adds(second) || second.left == second.target) return std::nullopt;
  return SetVariable{first.target, first.assignment, first.left,
                     first.assignment == second.assignment ? Operator::add : Operator::subtract,
                     second.left};
}

std::optional<SetVariable> in_place(const SetVariable& view) {
  const bool divides = view.op == Operator::divide || view.op == Operator::remainder;
  if (view.assignment != Assignment::set || !divides || view.left != view.target ||
      !view.right.constant())
    return std::nullopt;
  return SetVariable{view.target,
                     view.op == Operator::divide ? Assignment::divide : Assignment::remainder,
                     view.right};
}

/// Makes `second` do the work of both.
bool absorb(const Unit& unit, const Statement& first, Statement& second) {
  const std::optional<SetVariable> view = fast_view(unit, second);
  const std::optional<SetVariable> last = view ? fast_view(unit, first) : std::nullopt;
  const std::optional<SetVariable> both = last ? joined(*last, *view) : std::nullopt;
  if (!both || !is_understood<SetVariable>(first.command) ||
      !is_understood<SetVariable>(second.command))
    return false;
  second.command = both->encode(unit.storage());
  return true;
}

bool simplify(const Unit& unit, Statement& each) {
  const std::optional<SetVariable> view = fast_view(unit, each);
  const std::optional<SetVariable> better = view ? in_place(*view) : std::nullopt;
  if (!better || !is_understood<SetVariable>(each.command)) return false;
  each.command = better->encode(unit.storage());
  return true;
}

bool run(Unit& unit) {
  return rewrite_blocks(unit.block, {}, [&](Block& block, Place) {
    bool changed = false;
    std::size_t kept = 0;
    for (Statement& each : block) {
      if (kept > 0 && absorb(unit, block[kept - 1], each)) --kept;
      changed |= simplify(unit, each);
      if (&block[kept] != &each) block[kept] = std::move(each);
      ++kept;
    }
    return !cut(block, kept, block.size()).empty() || changed;
  });
}

}  // namespace

constinit const Pass pass{
    .name = "merge",
    .summary = {"join operations on one variable", "同じ変数への操作をまとめる"},
    .reshapes = false,
    .run = run,
};

}  // namespace wolfev::opt::merge
