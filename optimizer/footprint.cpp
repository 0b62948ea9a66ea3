#include "optimizer/footprint.hpp"

#include "model/views/control.hpp"
#include "model/views/set_string.hpp"

namespace wolfev::opt {
namespace {

const Slots all_selves = ~all_globals;

bool is_text(std::int32_t address) {
  const std::optional<Variable> variable = Variable::at(address);
  return variable && variable->is_string();
}

/// A variable that exists, and whose use involves nothing else.
bool is_storage(const Unit& unit, std::int32_t address) {
  const std::optional<Variable> variable = Variable::at(address);
  if (!variable || !unit.fast_path().defined().has(*variable)) return false;
  return wolf::is_only_storage(variable->bank) ||
         (variable->bank == Bank::own_self && unit.script.common_event != nullptr);
}

bool is_harmless_number(const Unit& unit, const Operand& operand) {
  if (operand.constant()) return true;
  return !operand.indirect && is_storage(unit, operand.value) && !is_text(operand.value);
}

/// Dividing the lowest number by -1 crashes the game.
bool divides_safely(const SetVariable& view) {
  const auto divides = [](auto step) {
    return step == decltype(step)::divide || step == decltype(step)::remainder;
  };
  if (divides(view.op) && view.right.constant().value_or(-1) == -1 &&
      view.left.constant().value_or(INT32_MIN) == INT32_MIN) {
    return false;
  }
  return !divides(view.assignment) || (view.op == Operator::add && view.right.constant() == 0 &&
                                       view.left.constant().value_or(-1) != -1);
}

bool is_pure_operation(const Unit& unit, const SetVariable& view) {
  const wolf::Calculation how{wolf::Path::slow, view.assignment, view.op};
  const bool stays_in_selves =
      !view.range || (unit.slot_of(view.target.value) < first_global_slot &&
                      unit.slot_of(view.target.value) && *view.range < 100);
  return how.is_known_to(version_of(unit.game->project().engine)) && divides_safely(view) &&
         !view.cell && stays_in_selves && !view.target.constant() &&
         is_harmless_number(unit, view.target) && is_harmless_number(unit, view.left) &&
         is_harmless_number(unit, view.right);
}

bool is_pure_string(const Unit& unit, const SetString& view) {
  const auto is_string_variable = [&](std::int32_t address) {
    return is_text(address) && is_storage(unit, address);
  };
  const bool uses_file = view.operation >= StringOperation::read_file &&
                         view.operation <= StringOperation::list_folder;
  return view.operation <= StringOperation::keep_after && !uses_file && !view.target.indirect &&
         is_string_variable(view.target.value) &&
         (view.source == StringSource::literal ||
          (view.source == StringSource::variable && is_string_variable(view.source_value)));
}

bool is_pure(const Unit& unit, const Command& command, const Effects& effects) {
  if (effects.draws_random || effects.reads_database || effects.reads_anything ||
      effects.touches_world)
    return false;
  switch (command.code()) {
    case Code::set_variable: return is_pure_operation(unit, SetVariable::of(command));
    case Code::set_string: return is_pure_string(unit, SetString::of(command));
    case Code::counted_loop: return is_harmless_number(unit, CountedLoop::of(command).count);
    case Code::number_condition:
      return std::ranges::all_of(NumberCondition::of(command).tests, [&](const NumberTest& test) {
        return is_harmless_number(unit, test.left) && is_harmless_number(unit, test.right);
      });
    case Code::string_condition:
      return std::ranges::all_of(StringCondition::of(command).tests, [](const StringTest& test) {
        return test.comparison <= StringComparison::starts_with && is_text(test.left) &&
               (test.right.is_literal || is_text(test.right.address));
      });
    case Code::endless_loop:
    case Code::break_loop:
    case Code::continue_loop:
    case Code::end_event:
    case Code::label:
    case Code::jump: return true;
    default: return is_filler(command.code());
  }
}

/// Of other commands it is not established that they never leave their target as it was.
bool always_stores(const Command& command) {
  if (command.code() != Code::set_variable) return command.code() == Code::database;
  const SetVariable view = SetVariable::of(command);
  return wolf::Calculation{.assignment = view.assignment, .op = view.op}.is_known_to(
      wolf::version_2);
}

/// A self variable of another event that nothing ever reads.
bool is_never_read(const Unit& unit, const Access& access) {
  const std::optional<Variable> variable = Variable::at(access.address);
  if (!variable || variable->bank != Bank::common_self || access.count > 1 ||
      !unit.game->project().whole)
    return false;
  const std::optional<EventIndex> owner = unit.game->facts->game().callee(
      unit.script, {CallTarget::Kind::common_event, variable->group});
  if (!owner) return false;
  const Surroundings& around = unit.game->survey.events[*owner];
  return !(around.outside.reads | around.by_pointer.reads |
           around.read_inside)[static_cast<std::size_t>(variable->index)];
}

void add_access(const Unit& unit, const Access& access, Footprint& print) {
  Slots touched;
  const Slot slot =
      access.is_direct() ? unit.slot_of(access.address).value_or(slot_count) : slot_count;
  if (access.reach == Access::Reach::through_pointer) {
    const SelfReach& reach = unit.surroundings().by_pointer;
    touched = all_globals | slots_of(access.writes() ? reach.writes : reach.reads);
    print.writes_database |= access.writes();
  } else if (access.reach == Access::Reach::whole_bank) {
    touched = access.address == unit.address_of(0) ? all_selves : all_globals;
  } else if (slot < slot_count && access.count == 1) {
    touched.set(slot);
  } else if (slot < first_global_slot) {
    touched = slots_of(own_selves(access));
  } else if (access.count > 1) {
    touched = all_globals;
  }
  if (unit.is_open() && access.is_direct()) {
    // Another event's variable may be the very one that the snippet is pasted into.
    const std::optional<Variable> variable = Variable::at(access.address);
    if (variable && variable->bank == Bank::common_self) touched = all_selves;
  }
  (access.writes() ? print.writes : print.reads) |= touched;
  if (!access.writes()) return;
  const bool is_exact = slot < (access.count == 1 ? slot_count : first_global_slot);
  if (is_exact && access.mode == Access::Mode::write) print.replaces |= touched;
  print.writes_elsewhere |= !is_exact && !(access.is_direct() && is_never_read(unit, access));
}

void add_call(const Unit& unit, const Command& command, Footprint& print) {
  const Unit* callee = unit.callee_of(command);
  const CallGraph& calls = unit.game->facts->calls();
  print.reenters = callee == nullptr || callee->surroundings().saves_game ||
                   calls.can_wait(callee->index) || calls.is_recursive(unit.index, callee->index);
  if (print.reenters) return;
  if (callee->surroundings().reaches_other_selves) {
    print.reads |= slots_of(unit.surroundings().outside.reads);
    print.writes |= slots_of(unit.surroundings().outside.writes);
  }
  if (callee->surroundings().writes_variables) print.writes |= all_globals;
  print.writes_database |= callee->surroundings().writes_database;
  const std::optional<std::int32_t> result = Call::of(command).result;
  const auto returned = static_cast<std::size_t>(callee->script.common_event->result.self_variable);
  const std::optional<Slot> slot = result ? unit.slot_of(*result) : std::nullopt;
  if (slot && returned < first_global_slot &&
      is_text(*result) == is_text(unit.address_of(returned))) {
    print.replaces.set(*slot);
  }
}

}  // namespace

Footprint& Footprint::operator|=(const Footprint& more) {
  reads |= more.reads;
  writes |= more.writes;
  writes_database |= more.writes_database;
  writes_elsewhere |= more.writes_elsewhere;
  reenters |= more.reenters;
  is_pure &= more.is_pure;
  return *this;
}

Footprint footprint_of(const Unit& unit, const Command& command) {
  // In a snippet, no spelling with an event's ID is its own.
  static const CommonEvent nameless{.id = -1};
  ScriptRef script = unit.script;
  if (unit.is_open()) script.common_event = &nameless;
  const Effects effects = effects_of(command, script, unit.scratch);

  Footprint print{.writes_database = effects.writes_database,
                  .is_pure = is_pure(unit, command, effects)};
  for (const Access& access : effects.accesses) add_access(unit, access, print);
  if (!print.is_pure && !always_stores(command)) {
    print.reads |= print.replaces;
    print.replaces.reset();
  }
  if (effects.calls) add_call(unit, command, print);
  const bool saves = command.code() == Code::save_or_load;
  if (effects.reads_anything && !saves) {
    const bool only_by_text = effects.reads_database && !effects.writes_anything;
    print.reads |= only_by_text ? slots_of(unit.game->survey.read_by_database_text) : all_selves;
  }
  print.reenters |= saves || effects.pause != Pause::never || effects.writes_anything;
  if (print.reenters) {
    print.writes.set();
    print.writes_database = true;
  }
  // Whatever can fail or be seen shows the game's variables as they are.
  if (!print.is_pure) print.reads |= all_globals;
  return print;
}

Footprint footprint_of(const Unit& unit, Statements block) {
  Footprint sum;
  each_statement(block, [&](const Statement& each) { sum |= footprint_of(unit, each.command); });
  return sum;
}

}  // namespace wolfev::opt
