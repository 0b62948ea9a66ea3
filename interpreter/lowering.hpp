#pragma once

#include <memory>

#include "interpreter/interpreter.hpp"
#include "interpreter/routine.hpp"
#include "model/views/operand.hpp"

namespace wolfev {

std::unique_ptr<Routine> lower(Interpreter& game, wolf::EventIndex event);

/// The event that is being lowered, and how its arguments resolve.
struct Lowering {
  Interpreter& game;
  Routine& routine;
  const ScriptRef& script;

  Engine engine() const { return game.project().engine; }
  NumberSource number(const Operand& operand) const;
  Target target(const Operand& operand) const;
  TextSource literal(std::string_view bytes) const;
  TextSource text(const StringOperand& operand) const;
};

// Each gives a statement that pays for whatever in its cost depends on the run.

Action lower_set_variable(const Lowering& in, const SetVariable& view);
Action lower_set_variable_plus(const Lowering& in, const Command& command);
Action lower_set_string(const Lowering& in, const SetString& view);
Action lower_database(const Lowering& in, const Command& command);
/// Messages, pictures, input and the like, and every command that is not modelled.
Action lower_host_command(const Lowering& in, const Command& command);

Selection lower_string_condition(const Lowering& in, const StringCondition& view);
Selection lower_choices(const Lowering& in, const Command& command);
/// Hands a command that is not modelled to the host, and gives the answer.
std::function<std::int32_t()> lower_request(const Lowering& in, const Command& command);

}  // namespace wolfev
