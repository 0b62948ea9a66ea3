// Puts constants and originals in place of the variables that hold them, resolves accesses through
// a variable whose value is known, and folds operations. An operation keeps its path, or else no
// step of it can overflow.

#include "optimizer/operands.hpp"
#include "optimizer/pass.hpp"
#include "optimizer/value_flow.hpp"

namespace wolfev::opt::constants {
namespace {

void substitute(const Unit& unit, const Knowledge& known, Operand& operand, Use use) {
  if (use == Use::written || !unit.is_plain(operand)) return;
  const std::optional<std::int32_t> value = known.range(operand).constant();
  const Range allowed = use == Use::key ? Range{0, limited_range.high} : limited_range;
  if (value && use != Use::variable && allowed.has(*value)) {
    operand = {*value};
  } else {
    operand = known.original_of(operand).value_or(operand);
  }
}

/// On 2.10 a read with a variable field adds a missing record, and one with a constant field does
/// not.
bool keeps_database_meaning(const Unit& unit, const Knowledge& known, const Command& before,
                            const Command& after) {
  if (before.code() != Code::database) return true;
  const DatabaseAccess old_access = DatabaseAccess::of(before);
  const DatabaseAccess access = DatabaseAccess::of(after);
  if (has_fixed_column(access) == has_fixed_column(old_access)) return true;
  const DatabasePlace place = unit.game->facts->database_keys().find(access);
  return place.holds_string().has_value() && !place.missing &&
         (!access.reads || known.is_settled(old_access));
}

/// `V[x]` as the variable itself. The command is kept on the slow path by "Don't call data".
std::optional<SetVariable> without_pointers(const Unit& unit, const Knowledge& known,
                                            SetVariable view) {
  bool changed = false;
  for (Operand* operand : {&view.target, &view.left, &view.right}) {
    const std::int32_t address = operand->indirect && !operand->literal
                                     ? known.range({operand->value}).constant().value_or(0)
                                     : 0;
    if (!unit.is_plain({address})) continue;
    *operand = {address};
    changed = true;
  }
  const wolf::Calculation how{.assignment = view.assignment, .op = view.op};
  if (!changed || view.range || view.cell || !how.is_known_to(wolf::version_2)) return std::nullopt;
  if (unit.fast_path().path_of(unit.script, view) != wolf::Path::fast ||
      known.outcome(view).is_tame)
    return view;
  Operand& constant = view.right.constant() ? view.right : view.left;
  if (!constant.constant()) return std::nullopt;
  constant.literal = true;
  return view;
}

bool changes_nothing(const Unit& unit, const SetVariable& view, const Knowledge& known) {
  const Outcome outcome = known.outcome(view);
  const Range target = known.range(view.target);
  if (outcome.stored.constant() && outcome.stored == target) return true;
  if (view.real || view.limited || (!outcome.is_tame && !unit.is_fast(view))) return false;
  switch (view.assignment) {
    case Assignment::set:
      return view.op == Operator::add && view.right.constant() == 0 &&
             (view.left == view.target || known.original_of(view.target) == view.left);
    case Assignment::add:
    case Assignment::subtract: return outcome.result.constant() == 0;
    case Assignment::multiply:
    case Assignment::divide: return outcome.result.constant() == 1;
    case Assignment::remainder: return target.low >= 0 && target.high < outcome.result.low;
    case Assignment::raise_to: return target.low >= outcome.result.high;
    case Assignment::lower_to: return target.high <= outcome.result.low;
    default: return false;
  }
}

Replacement fold(const Unit& unit, const Statement& statement, const Knowledge& known) {
  const SetVariable view = SetVariable::of(statement.command);
  const auto replace = [&](const SetVariable& better) -> Replacement {
    if (!is_understood<SetVariable>(statement.command)) return std::nullopt;
    return block_of({better.encode(unit.storage())});
  };
  if (const std::optional<SetVariable> direct = without_pointers(unit, known, view))
    return replace(*direct);
  if (view.range || !unit.is_plain(view.target)) return std::nullopt;
  const Outcome outcome = known.outcome(view);
  const std::optional<std::int32_t> value = outcome.stored.constant();
  const bool is_idle = changes_nothing(unit, view, known);
  const bool is_constant = view.assignment == Assignment::set && view.left.constant() &&
                           view.right.constant() &&
                           (view.op == Operator::add || view.op == Operator::subtract);
  const bool folds = value && unclamped.has(*value) && !is_constant;
  if ((!is_idle && !folds) || !footprint_of(unit, statement.command).is_pure) return std::nullopt;
  return is_idle ? Block() : replace(assign_constant(view.target.value, Assignment::set, *value));
}

bool run(Unit& unit) {
  return rewrite_forward(
      unit, [&](Statement& each, const Knowledge& known, const Summaries&) -> Replacement {
        if (!known.is_reachable() || unit.is_opaque(each)) return std::nullopt;
        if (each.code() == Code::set_variable) {
          if (Replacement folded = fold(unit, each, known)) return folded;
        }
        // An event that calls itself stores each argument before it reads the next.
        const bool is_call = each.code() == Code::call_by_id || each.code() == Code::call_by_name;
        if (is_call &&
            (unit.callee_of(each.command) == nullptr || unit.callee_of(each.command) == &unit))
          return std::nullopt;
        const std::optional<Command> simpler = with_operands(
            each.command, unit.storage(),
            [&](Operand& operand, Use use) { substitute(unit, known, operand, use); });
        if (!simpler || simpler->ints().data() == each.command.ints().data()) return std::nullopt;
        if (!keeps_database_meaning(unit, known, each.command, *simpler)) return std::nullopt;
        return block_of({*simpler, std::move(each.bodies)});
      });
}

}  // namespace

constinit const Pass pass{
    .name = "constants",
    .summary = {"propagate constants and copies, and fold operations",
                "定数とコピーの伝播、計算の畳み込み"},
    .reshapes = false,
    .run = run,
};

}  // namespace wolfev::opt::constants
