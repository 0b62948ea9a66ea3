// On 2.10 one condition that cannot be fast makes every later one in the game slow. This puts a
// constant on the right, spells the event's own variables the plain way, and copies any other
// operand to a temporary first: `x / 1` copies without clamping.
//
// A temporary is a self variable whose value cannot matter at that point. Failing that, it is one
// that nothing ever writes, and it is set back to 0 before anything else runs. In a game that can
// write anywhere, one is borrowed: its value waits in a spare event meanwhile.

#include <map>

#include "optimizer/exits.hpp"
#include "optimizer/liveness.hpp"
#include "optimizer/operands.hpp"
#include "optimizer/pass.hpp"
#include "optimizer/value_flow.hpp"

namespace wolfev::opt::fast_conditions {
namespace {

struct Temporaries {
  enum class Kind : std::uint8_t { unneeded, zero, borrowed };

  Kind kind = Kind::unneeded;
  std::vector<std::int32_t> addresses{};
};

void make_plain(const Unit& unit, NumberTest& test) {
  if (test.left.constant() && !test.right.constant() && mirrored(test.comparison)) {
    test = {test.right, *mirrored(test.comparison), test.left};
  }
  for (Operand* side : {&test.left, &test.right}) {
    if (const auto slot = side->constant() ? std::nullopt : unit.slot_of(side->value))
      side->value = unit.address_of(*slot);
  }
}

/// Reading it early, or when an earlier arm holds, makes no difference.
bool can_read_early(const Operand& operand) {
  const std::optional<Variable> variable = Variable::at(operand.value);
  return operand.constant() ||
         (variable && !variable->is_string() && variable->bank != Bank::random);
}

class Converter {
 public:
  Converter(const Unit& unit, Temporaries temporaries)
      : unit_(unit), temporaries_(std::move(temporaries)) {}

  /// Leaves the statement alone if it fails.
  Replacement convert(Statement& statement) {
    NumberCondition condition = NumberCondition::of(statement.command);
    for (NumberTest& test : condition.tests) {
      make_plain(unit_, test);
      // Only the first test is certain to be tried.
      const bool is_first = &test == condition.tests.begin();
      if (!copy(test.left, is_first) || (!test.right.constant() && !copy(test.right, is_first)))
        return std::nullopt;
    }
    const bool restores = temporaries_.kind != Temporaries::Kind::unneeded && !copies_.empty();
    if (restores && !statement.has_else() && unit_.is_rigid && !unit_.can_add_else &&
        contains(only(statement), Code::label))
      return std::nullopt;
    statement.command = condition.encode(unit_.storage());
    Block code;
    if (restores) {
      else_of(unit_, statement);
      const Block restoring = save_temporaries(code);
      for (Body& body : statement.bodies) insert(body.block, 0, restoring);
    }
    append(code, std::move(copies_));
    code.push_back(std::move(statement));
    return code;
  }

 private:
  bool copy(Operand& operand, bool is_first) {
    if (!operand.constant() && unit_.fast_path().is_plain(operand.value)) return true;
    const std::optional<Variable> variable = Variable::at(operand.value);
    const bool is_stable = can_read_early(operand);
    // An operation would take a string for its number, where the condition fails.
    const bool is_number = variable ? !variable->is_string() : holds_number(operand.value);
    if (!is_stable && !(is_first && is_number)) return false;
    if (!is_stable || !copied_.contains(operand.value)) {
      if (copies_.size() == temporaries_.addresses.size()) return false;
      copied_[operand.value] = temporaries_.addresses[copies_.size()];
      copies_.push_back(exact_copy(copied_[operand.value], operand));
    }
    operand = {copied_[operand.value]};
    // A draw changes Sys110.
    if (!is_stable) copied_.clear();
    return true;
  }

  bool holds_number(std::int32_t address) const {
    const std::optional<Cell> cell = Cell::at(address);
    const DatabaseType* type =
        cell ? unit_.game->project().databases[cell->database].type(cell->type) : nullptr;
    return type != nullptr && std::cmp_less(cell->field, type->fields.size()) &&
           !type->fields[static_cast<std::size_t>(cell->field)].is_string;
  }

  Statement exact_copy(std::int32_t target, const Operand& source) const {
    return {SetVariable{{target}, Assignment::set, source, Operator::divide, {1}}.encode(
        unit_.storage())};
  }

  /// Returns the code that puts all back as it was.
  Block save_temporaries(Block& code) const {
    Block restoring;
    for (std::size_t k = 0; k < copies_.size(); ++k) {
      std::int32_t was_zero = temporaries_.addresses[k];
      if (temporaries_.kind == Temporaries::Kind::borrowed) {
        was_zero = unit_.game->spare_variables->address() + static_cast<std::int32_t>(k);
        code.push_back(exact_copy(was_zero, {temporaries_.addresses[k]}));
        restoring.push_back(exact_copy(temporaries_.addresses[k], {was_zero}));
        unit_.game->uses_spare_variables = true;
      }
      restoring.push_back({assign_constant(was_zero, Assignment::set, 0).encode(unit_.storage())});
    }
    return restoring;
  }

  const Unit& unit_;
  Temporaries temporaries_;
  std::map<std::int32_t, std::int32_t> copied_;
  Block copies_;
};

Temporaries from_the_top(const Unit& unit, const Slots& usable, Temporaries::Kind kind) {
  Temporaries found{kind};
  for (Slot slot = first_global_slot; slot-- > wolf::last_string_self + 1;) {
    if (usable[slot] && unit.game->trusts_prices) found.addresses.push_back(unit.address_of(slot));
  }
  return found;
}

bool run(Unit& unit) {
  const auto is_slow = [&](const Statement& each) {
    return each.code() == Code::number_condition && !unit.is_opaque(each) &&
           !unit.fast_path().qualifies(NumberCondition::of(each.command)) &&
           is_understood<NumberCondition>(each.command);
  };
  if (!unit.is_common() || !any_statement(unit.block, is_slow)) return false;
  const Surroundings& around = unit.surroundings();
  const Temporaries always_zero = from_the_top(
      unit, ~slots_of(unit.named_selves() | around.outside.writes | around.by_pointer.writes),
      Temporaries::Kind::zero);
  // By the command's own arguments, which stay where they are when statements move.
  std::map<const std::int32_t*, Slots> live;
  const Liveness liveness(unit);
  each_statement(unit.block, [&](const Statement& each) {
    if (is_slow(each))
      live[each.command.ints().data()] |=
          liveness.before(each) | footprint_of(unit, each.command).reads;
  });

  return rewrite_forward(
      unit, [&](Statement& each, const Knowledge&, const Summaries&) -> Replacement {
        if (!is_slow(each)) return std::nullopt;
        const Slots taken = live.at(each.command.ints().data());
        if (Replacement fast =
                Converter(unit, from_the_top(unit, ~taken, Temporaries::Kind::unneeded))
                    .convert(each))
          return fast;
        if (Replacement fast = Converter(unit, always_zero).convert(each);
            fast || !unit.game->spare_variables)
          return fast;
        const Slots unread = ~footprint_of(unit, each.command).reads;
        return Converter(unit, from_the_top(unit, unread, Temporaries::Kind::borrowed))
            .convert(each);
      });
}

}  // namespace

constinit const Pass pass{
    .name = "fast-conditions",
    .summary = {"keep every condition fast", "すべての条件分岐を高速なままにする"},
    .reshapes = false,
    .run = run,
};

}  // namespace wolfev::opt::fast_conditions
