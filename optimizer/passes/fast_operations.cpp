// Brings variable operations onto the fast path: it unticks options, spells an event's own
// variables the plain way, and splits ranges. The slow path clamps where the fast one wraps, so
// either the ranges of the values show that nothing overflows, or the clamp is written out.

#include "optimizer/operands.hpp"
#include "optimizer/pass.hpp"
#include "optimizer/value_flow.hpp"
#include "runtime/state.hpp"

namespace wolfev::opt::fast_operations {
namespace {

/// The same operation with no option ticked, if it then is a fast one.
std::optional<SetVariable> plain_form(const Unit& unit, SetVariable view) {
  for (Operand* operand : {&view.target, &view.left, &view.right}) {
    const std::optional<Slot> slot =
        operand->constant() ? std::nullopt : unit.slot_of(operand->value);
    if (slot) operand->value = unit.address_of(*slot);
  }
  const auto is_large = [](const Operand& operand) {
    return operand.literal && is_address(operand.value);
  };
  if (view.op == Operator::add && is_large(view.left) && !is_large(view.right))
    std::swap(view.left, view.right);
  if (view.op <= Operator::subtract && is_large(view.right)) {
    view.op = view.op == Operator::add ? Operator::subtract : Operator::add;
    view.right.value = -view.right.value;
  }
  if (is_large(view.left) || is_large(view.right)) return std::nullopt;
  view.left.literal = view.right.literal = view.limited = false;
  const bool is_fast = unit.fast_path().path_of(unit.script, view) == wolf::Path::fast &&
                       !Cell::at(view.target.value);
  return is_fast ? std::optional(view) : std::nullopt;
}

Replacement fast_equal(const Unit& unit, const SetVariable& view, const Knowledge& known) {
  const std::optional<SetVariable> plain = plain_form(unit, view);
  if (!plain) return std::nullopt;
  Block block = block_of({plain->encode(unit.storage())});
  if (known.outcome(view).is_tame) return block;

  // The exact value must fit in a variable, so that only the last step clamps it.
  const Range exact = operate(known.range(view.left), view.op, known.range(view.right));
  const bool pays = unit.price(Figure::assignment) + 2 * unit.price(Figure::bound_assignment) <
                    unit.price(Figure::slow_operation);
  if (view.assignment != Assignment::set || view.op > Operator::multiply || !exact.is_within({}) ||
      !unit.is_fast(*plain) || !unit.game->trusts_prices || !pays) {
    return std::nullopt;
  }
  const Range bounds = view.limited ? limited_range : unclamped;
  for (const auto& [assignment, bound] :
       {std::pair(Assignment::raise_to, bounds.low), {Assignment::lower_to, bounds.high}}) {
    block.push_back(
        {assign_constant(plain->target.value, assignment, static_cast<std::int32_t>(bound))
             .encode(unit.storage())});
  }
  return block;
}

Replacement split(const Unit& unit, SetVariable view, Knowledge known) {
  constexpr std::int32_t most_lines = 32;
  if (*view.range >= most_lines || view.target.indirect || !unit.game->trusts_prices ||
      !unit.is_plain(view.target))
    return std::nullopt;
  const std::vector<std::int32_t> targets = wolf::range(view.target.value, *view.range);
  view.range.reset();
  Block block;
  for (const std::int32_t target : targets) {
    view.target = {target};
    const std::optional<SetVariable> plain = plain_form(unit, view);
    if (!plain || !known.outcome(view).is_tame) return std::nullopt;
    known.run(block.emplace_back(Statement{plain->encode(unit.storage())}).command);
  }
  return block;
}

bool run(Unit& unit) {
  const auto is_slow = [&](const Statement& each) {
    return each.code() == Code::set_variable &&
           unit.fast_path().path_of(unit.script, SetVariable::of(each.command)) == wolf::Path::slow;
  };
  if (unit.script.common_event == nullptr || !any_statement(unit.block, is_slow)) return false;
  return rewrite_forward(
      unit, [&](Statement& each, const Knowledge& known, const Summaries&) -> Replacement {
        if (!is_slow(each) || !known.is_reachable() || !is_understood<SetVariable>(each.command))
          return std::nullopt;
        const SetVariable view = SetVariable::of(each.command);
        return view.range ? split(unit, view, known) : fast_equal(unit, view, known);
      });
}

}  // namespace

constinit const Pass pass{
    .name = "fast-operations",
    .summary = {"bring variable operations onto the fast path", "変数操作を、高速化される形にする"},
    .reshapes = false,
    .run = run,
};

}  // namespace wolfev::opt::fast_operations
