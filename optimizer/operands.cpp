#include "optimizer/operands.hpp"

#include "model/views/call.hpp"
#include "model/views/condition.hpp"
#include "model/views/control.hpp"
#include "model/views/database_access.hpp"
#include "model/views/set_variable.hpp"
#include "runtime/calculation.hpp"

namespace wolfev::opt {
namespace {

using Change = std::function<void(Operand&, Use)>;

bool visit(SetVariable& view, const Change& change) {
  const wolf::Calculation how{.assignment = view.assignment, .op = view.op};
  if (view.cell || view.range || !how.is_known_to(wolf::version_2)) return false;
  change(view.target, Use::written);
  change(view.left, Use::value);
  change(view.right, Use::value);
  return true;
}

bool visit(NumberCondition& view, const Change& change) {
  for (NumberTest& test : view.tests) {
    change(test.left, Use::variable);
    change(test.right, Use::value);
  }
  return true;
}

bool visit(CountedLoop& view, const Change& change) {
  change(view.count, Use::value);
  return true;
}

bool visit(Wait& view, const Change& change) {
  change(view.frames, Use::variable);
  return true;
}

bool visit(DatabaseAccess& view, const Change& change) {
  if (!view.type.name) change(view.type.number, Use::key);
  if (view.uses_record() && !view.record.name) change(view.record.number, Use::key);
  if (view.uses_field() && !view.field.name) change(view.field.number, Use::key);
  if (view.reads || (view.form == DatabaseAccess::Form::cell && !view.text)) {
    change(view.value, view.reads ? Use::written : Use::value);
  }
  return true;
}

bool visit(Call& view, const Change& change) {
  if (view.target.kind == CallTarget::Kind::map_event ||
      view.target.kind == CallTarget::Kind::variable)
    return false;
  for (Operand& number : view.numbers) change(number, Use::value);
  if (!view.result) return true;
  Operand result{*view.result};
  change(result, Use::written);
  view.result = result.value;
  return true;
}

template <class View>
std::optional<Command> changed(const Command& command, Storage& storage, const Change& change) {
  View view = View::of(command);
  bool differs = false;
  const bool is_known = visit(view, [&](Operand& operand, Use use) {
    const Operand old = operand;
    change(operand, use);
    differs |= operand != old;
  });
  if (!is_known) return std::nullopt;
  if (!differs) return command;
  if (!is_understood<View>(command)) return std::nullopt;
  return command.with(view.encode(storage).ints());
}

/// Calls `job` with the type of the command's view, if it is one whose operands can be visited.
template <class Result>
Result with_view_type(Code code, const auto& job) {
  switch (code) {
    case Code::set_variable: return job(std::type_identity<SetVariable>());
    case Code::number_condition: return job(std::type_identity<NumberCondition>());
    case Code::counted_loop: return job(std::type_identity<CountedLoop>());
    case Code::wait: return job(std::type_identity<Wait>());
    case Code::database: return job(std::type_identity<DatabaseAccess>());
    case Code::call_by_id:
    case Code::call_by_name: return job(std::type_identity<Call>());
    default: return {};
  }
}

}  // namespace

std::optional<Command> with_operands(const Command& command, Storage& storage,
                                     const Change& change) {
  return with_view_type<std::optional<Command>>(command.code(),
                                                [&]<class View>(std::type_identity<View>) {
                                                  return changed<View>(command, storage, change);
                                                });
}

std::optional<std::vector<Operand>> changeable_operands(const Command& command) {
  std::vector<Operand> operands;
  const bool can_change =
      with_view_type<bool>(command.code(), [&]<class View>(std::type_identity<View>) {
        View view = View::of(command);
        return visit(view, [&](Operand& operand, Use) { operands.push_back(operand); }) &&
               is_understood<View>(command);
      });
  return can_change ? std::optional(std::move(operands)) : std::nullopt;
}

}  // namespace wolfev::opt
