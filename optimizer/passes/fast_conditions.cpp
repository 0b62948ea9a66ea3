// On 2.10 one condition that cannot be fast makes every later one in the game slow. This puts a
// constant on the right, spells the event's own variables the plain way, and copies any other
// operand to a temporary first: `x / 1` copies without clamping.
//
// A temporary is a self variable whose value cannot matter at that point. Failing that, it is one
// that nothing ever writes, and it is set back to 0 before anything else runs.

#include <map>

#include "optimizer/exits.hpp"
#include "optimizer/liveness.hpp"
#include "optimizer/operands.hpp"
#include "optimizer/pass.hpp"
#include "optimizer/value_flow.hpp"

namespace wolfev::opt::fast_conditions {
namespace {

struct Temporaries {
  std::vector<std::int32_t> addresses;
  bool must_be_cleared = false;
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
    // In an arm that a jump enters, nothing has been copied and an else arm must not appear.
    const bool clears = temporaries_.must_be_cleared && !copies_.empty();
    if (clears && contains(only(statement), Code::label)) return std::nullopt;
    statement.command = condition.encode(unit_.storage());
    if (clears) {
      else_of(unit_, statement);
      for (Body& body : statement.bodies) insert(body.block, 0, clearing());
    }
    copies_.push_back(std::move(statement));
    return std::move(copies_);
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
      const SetVariable exact{
          {copied_[operand.value]}, Assignment::set, operand, Operator::divide, {1}};
      copies_.push_back({exact.encode(unit_.storage())});
    }
    operand = {copied_[operand.value]};
    return true;
  }

  bool holds_number(std::int32_t address) const {
    const std::optional<Cell> cell = Cell::at(address);
    const DatabaseType* type =
        cell ? unit_.game->project().databases[cell->database].type(cell->type) : nullptr;
    return type != nullptr && std::cmp_less(cell->field, type->fields.size()) &&
           !type->fields[static_cast<std::size_t>(cell->field)].is_string;
  }

  Block clearing() const {
    Block block;
    for (const std::int32_t address : std::span(temporaries_.addresses).first(copies_.size())) {
      block.push_back({assign_constant(address, Assignment::set, 0).encode(unit_.storage())});
    }
    return block;
  }

  const Unit& unit_;
  Temporaries temporaries_;
  std::map<std::int32_t, std::int32_t> copied_;
  Block copies_;
};

Temporaries from_the_top(const Unit& unit, const Slots& usable, bool must_be_cleared) {
  Temporaries found{.must_be_cleared = must_be_cleared};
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
      true);
  // By the command's own arguments, which stay where they are when statements move.
  std::map<const std::int32_t*, Slots> live;
  const Liveness liveness(unit);
  each_statement(unit.block, [&](const Statement& each) {
    if (is_slow(each))
      live[each.command.ints().data()] |=
          liveness.before(each) | footprint_of(unit, each.command).reads;
  });

  return rewrite_forward(unit, [&](Statement& each, const Knowledge&, Place) -> Replacement {
    if (!is_slow(each)) return std::nullopt;
    const Slots taken = live.at(each.command.ints().data());
    if (Replacement fast = Converter(unit, from_the_top(unit, ~taken, false)).convert(each))
      return fast;
    return Converter(unit, always_zero).convert(each);
  });
}

}  // namespace

constinit const Pass pass{
    .name = "fast-conditions",
    .summary = {"keep every condition fast", "すべての条件分岐を高速なままにする"},
    .run = run,
};

}  // namespace wolfev::opt::fast_conditions
