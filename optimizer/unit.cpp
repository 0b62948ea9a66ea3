#include "optimizer/unit.hpp"

#include <bit>

#include "analyzer/self_flow.hpp"

namespace wolfev::opt {

Slots slots_of(const SelfSet& selves) {
  constexpr std::size_t word = 64;
  const SelfSet low_word = ~SelfSet() >> (selves.size() - word);
  return Slots((selves >> word).to_ullong()) << word | Slots((selves & low_word).to_ullong());
}

Slot lowest_of(const Slots& slots) {
  constexpr std::size_t word = 64;
  const std::uint64_t low = (slots << word >> word).to_ullong();
  return low != 0 ? static_cast<Slot>(std::countr_zero(low))
                  : word + static_cast<Slot>(std::countr_zero((slots >> word).to_ullong()));
}

std::optional<Slot> Unit::slot_of(std::int32_t address) const {
  const std::optional<Variable> variable = Variable::at(address);
  if (!variable) return std::nullopt;
  if (variable->bank == Bank::own_self && script.common_event != nullptr)
    return static_cast<Slot>(variable->index);
  // Pasted elsewhere, the spelling with an event's ID means another event's.
  if (variable->bank == Bank::common_self)
    return is_open() ? std::nullopt : own_self_index(address, script);
  if (variable->bank != Bank::normal || !fast_path().defined().has(*variable)) return std::nullopt;
  const auto known = static_cast<Slot>(std::ranges::find(globals, address) - globals.begin());
  if (first_global_slot + known == slot_count) return std::nullopt;
  if (known == globals.size()) globals.push_back(address);
  return first_global_slot + known;
}

std::int32_t Unit::address_of(Slot slot) const {
  if (slot >= first_global_slot) return globals[slot - first_global_slot];
  return Variable{Bank::own_self, 0, static_cast<std::int32_t>(slot)}.address();
}

bool Unit::is_plain(const Operand& operand) const {
  return !operand.indirect && !operand.literal && fast_path().is_plain(operand.value) &&
         slot_of(operand.value);
}

const Unit* Unit::callee_of(const Command& command) const {
  if (command.code() != Code::call_by_id && command.code() != Code::call_by_name) return nullptr;
  const CallTarget target = Call::of(command).target;
  if (!game->facts->knows_common_events() || is_open() || GameData::is_dynamic(target))
    return nullptr;
  const std::optional<EventIndex> callee = game->facts->game().callee(script, target);
  return callee && (*game->units)[*callee].script.common_event != nullptr ? &(*game->units)[*callee]
                                                                          : nullptr;
}

bool Unit::is_fast(const SetVariable& operation) const {
  return is_common() && game->fast_path_is_certain && !Cell::at(operation.target.value) &&
         fast_path().path_of(script, operation) == wolf::Path::fast;
}

bool Unit::is_opaque(const Statement& statement) const {
  if (statement.code() != Code::number_condition) return false;
  return count_tests(statement.command) > most_tests || count_tests(statement.command) == 0 ||
         (keeps_slow_conditions && !fast_path().qualifies(NumberCondition::of(statement.command)));
}

bool Unit::can_delete(Statements code) const {
  return !any_statement(
      code, [&](const Statement& each) { return each.code() == Code::label || is_opaque(each); });
}

SelfSet Unit::named_selves() const {
  SelfSet selves;
  for (std::size_t argument = 0; argument <= wolf::last_string_self; ++argument)
    selves.set(argument);
  const auto result = static_cast<std::size_t>(script.common_event->result.self_variable);
  if (result < selves.size()) selves.set(result);
  each_statement(block, [&](const Statement& each) {
    const Effects effects = effects_of(each.command, script, scratch);
    if (effects.reads_anything)
      selves |= effects.reads_database && !effects.writes_anything
                    ? game->survey.read_by_database_text
                    : ~SelfSet();
    for (const Access& access : effects.accesses) {
      const bool is_any =
          access.reach == Access::Reach::whole_bank && access.address == address_of(0);
      selves |= is_any ? ~SelfSet() : own_selves(access);
    }
  });
  return selves;
}

}  // namespace wolfev::opt
