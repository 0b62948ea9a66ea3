#include "analyzer/fast_path.hpp"

#include <algorithm>
#include <utility>

#include "model/system_table.hpp"

namespace wolfev {
namespace {

wolf::DefinedVariables defined_variables(const Database& system) {
  wolf::DefinedVariables defined;
  std::int32_t group = 0;
  for (std::int32_t& count : defined.numbers) {
    const DatabaseType* names =
        system.type(static_cast<std::int32_t>(normal_variable_names(group++)));
    if (names != nullptr) count = static_cast<std::int32_t>(names->record_count);
  }
  return defined;
}

std::pair<std::int32_t, Line> order_of(const ScriptRef& script, Line line) {
  return {script.event_id(), line};
}

}  // namespace

FastPath::FastPath(const Project& project, const CostProfile& profile)
    : project_(&project),
      tries_three_(profile.fast_conditions_try_three),
      defined_(defined_variables(project.databases[DatabaseKind::system])) {
  const EventFile* file = project.common_file();
  if (file == nullptr || !(profile.slow_conditions_spread || tries_three_)) return;
  std::vector<ScriptRef> scripts = scripts_of(*file);
  std::ranges::stable_sort(scripts, {}, &ScriptRef::event_id);
  for (const ScriptRef& script : scripts) {
    const std::span<const Command> lines = script.script->body();
    for (Line line = 0; line < lines.size(); ++line) {
      if (lines[line].code() != Code::number_condition) continue;
      const NumberCondition condition = NumberCondition::of(lines[line]);
      if (!qualifies(condition)) {
        if (!profile.slow_conditions_spread) continue;
        end_ = {script, line};
        return;
      }
      if (tries_three_ && !fatal_ && condition.tests.size() >= fatal_test_count) {
        fatal_ = {script, line};
      }
    }
  }
}

bool FastPath::is_plain(std::int32_t address) const {
  const std::optional<Variable> variable = Variable::at(address);
  return variable && !variable->is_string() && defined_.has(*variable) &&
         (variable->bank == Bank::own_self || variable->bank == Bank::normal);
}

bool FastPath::is_simple(const Operand& operand) const {
  return !operand.literal && !operand.indirect &&
         (!is_address(operand.value) || is_plain(operand.value));
}

/// On 2.10 a number that the changeable database holds from the start is a fast target too.
bool FastPath::is_bound_cell(std::int32_t address) const {
  const std::optional<Cell> cell = Cell::at(address);
  if (project_->engine != Engine::v2 || !cell || cell->database != DatabaseKind::changeable) {
    return false;
  }
  const DatabaseType* type = project_->databases[cell->database].type(cell->type);
  const auto field = static_cast<std::size_t>(cell->field);
  return type != nullptr && std::cmp_less(cell->record, type->record_count) &&
         field < type->fields.size() && !type->fields[field].is_string;
}

wolf::Path FastPath::path_of(const ScriptRef& script, const SetVariable& operation) const {
  if (operation.real) return wolf::Path::real;
  const bool has_option =
      operation.limited || operation.range || operation.cell || operation.target.indirect;
  const std::int32_t target = operation.target.value;
  const bool fast = script.common_event != nullptr && !has_option &&
                    (is_plain(target) || is_bound_cell(target)) && is_simple(operation.left) &&
                    is_simple(operation.right);
  return fast ? wolf::Path::fast : wolf::Path::slow;
}

bool FastPath::is_fast(const ScriptRef& script, const DatabaseAccess& access) const {
  return script.common_event != nullptr && access.form == DatabaseAccess::Form::cell &&
         !access.text && has_fixed_column(access) && is_simple(access.value);
}

bool FastPath::qualifies(const NumberCondition& condition) const {
  return std::ranges::all_of(condition.tests, [&](const NumberTest& test) {
    return is_plain(test.left.value) && (test.right.literal || is_simple(test.right));
  });
}

bool FastPath::is_fast_condition(const ScriptRef& script, Line line) const {
  const Command& command = script.script->commands[line];
  if (command.code() != Code::number_condition || script.common_event == nullptr) return false;
  if (end_ && order_of(script, line) >= order_of(end_->script, end_->line)) return false;
  return qualifies(NumberCondition::of(command));
}

std::size_t FastPath::tests_tried(const NumberCondition& condition) const {
  return tries_three_ ? std::min(condition.tests.size(), most_tried_tests) : condition.tests.size();
}

}  // namespace wolfev
