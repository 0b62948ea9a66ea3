#include "analyzer/command_cost.hpp"

#include <algorithm>
#include <variant>

#include "model/views/control.hpp"
#include "model/views/picture.hpp"
#include "model/views/set_variable_plus.hpp"

namespace wolfev {
namespace {

constexpr bool is_long(std::size_t bytes) {
  return bytes >= 16;
}

std::optional<Bank> bank_of(std::int32_t address) {
  const std::optional<Variable> variable = Variable::at(address);
  return variable ? std::optional(variable->bank) : std::nullopt;
}

bool is_string(std::int32_t address) {
  const std::optional<Variable> variable = Variable::at(address);
  return variable && variable->is_string();
}

bool is_file_or_regex(StringOperation operation) {
  using enum StringOperation;
  return operation == read_file || operation == write_file || operation == regex_replace ||
         operation == regex_extract;
}

Figure operator_figure(Operator op) {
  switch (op) {
    case Operator::add: return Figure::assignment;
    case Operator::subtract:
    case Operator::multiply: return Figure::cheap_operator;
    case Operator::divide:
    case Operator::remainder: return Figure::division;
    case Operator::random: return Figure::random;
    default: return Figure::bit_operator;
  }
}

Figure picture_figure(const Picture& picture) {
  if (picture.action == Picture::Action::move) return Figure::move_picture;
  if (picture.action != Picture::Action::show) return Figure::erase_picture;
  if (picture.source == Picture::Source::text) return Figure::show_text;
  return picture.source >= Picture::Source::window ? Figure::show_shape : Figure::show_file;
}

Figure query_figure(const SetVariablePlus& view) {
  if (std::holds_alternative<CharacterQuery>(view.query)) return Figure::character_query;
  if (std::holds_alternative<PositionQuery>(view.query)) return Figure::position_query;
  if (std::holds_alternative<PictureQuery>(view.query)) return Figure::picture_query;
  return Figure::game_query;
}

}  // namespace

Cost CommandCosts::of(Line line) const {
  const CommandCosts& price = *this;
  const Command& here = command(line);
  switch (here.code()) {
    case Code::blank:
    case Code::label:
    case Code::debug_text:
    case Code::branch_end: return price[Figure::idle];
    case Code::comment:
    case Code::checkpoint: return comment(line);
    // A scan's price includes its command's, and a condition's those of its markers.
    case Code::loop_end:
    case Code::break_loop:
    case Code::continue_loop:
    case Code::arm:
    case Code::else_arm:
    case Code::special_choice_arm:
    case Code::cancel_arm:
    case Code::end_event: return {};
    case Code::endless_loop: return price[Figure::loop_start];
    case Code::counted_loop:
      return price[Figure::loop_start] +
             price[Figure::loop_variable_count] * !CountedLoop::of(here).count.constant();
    case Code::jump: return jump(here);
    case Code::number_condition: return number_condition(line, std::nullopt);
    case Code::string_condition: return string_condition(here);
    case Code::set_variable: {
      const SetVariable operation = SetVariable::of(here);
      return fast_path_->path_of(script_, operation) == wolf::Path::fast
                 ? fast_operation(operation)
                 : slow_operation(operation);
    }
    case Code::set_string: {
      const SetString view = SetString::of(here);
      return string_operation(
          view.operation,
          view.source == StringSource::literal ? std::optional(size_of(view.text)) : std::nullopt,
          {});
    }
    case Code::set_variable_plus: return price[query_figure(SetVariablePlus::of(here))];
    case Code::database: return database(DatabaseAccess::of(here));
    case Code::xy_array: return {database(DatabaseAccess::of(here)).units, true};
    case Code::call_by_id:
    case Code::call_by_name: return call(Call::of(here));
    case Code::picture: return price[picture_figure(Picture::of(here))];
    case Code::key_input: return price[Figure::key_input];
    case Code::wait: return price[Figure::wait];
    default: return price[Figure::other_command];
  }
}

std::int32_t CommandCosts::weight(Line line) const {
  constexpr std::int32_t file_weight = 50;
  constexpr std::int32_t save_weight = 10;
  if (engine_ != Engine::v3_5) return 1;
  const Command& here = command(line);
  if (here.code() == Code::read_from_save || here.code() == Code::write_into_save) {
    return save_weight;
  }
  return here.code() == Code::set_string && is_file_or_regex(SetString::of(here).operation)
             ? file_weight
             : 1;
}

Cost CommandCosts::comment(Line line) const {
  const bool merged = profile_->comments_merge && line > 0 &&
                      command(line).code() == Code::comment &&
                      command(line - 1).code() == Code::comment;
  return (*this)[in_map() ? Figure::map_comment : Figure::idle] * !merged;
}

Cost CommandCosts::fast_operation(const SetVariable& operation) const {
  const CommandCosts& price = *this;
  const bool constant = operation.left.constant() && operation.right.constant();
  const Cost for_variables = price[Figure::assignment_of_variable] * !constant;
  Cost assignment;
  switch (operation.assignment) {
    case Assignment::set: assignment = price[Figure::assignment]; break;
    case Assignment::add:
    case Assignment::subtract:
    case Assignment::multiply: assignment = price[Figure::cheap_operator]; break;
    case Assignment::divide:
      assignment = price[constant ? Figure::cheap_operator : Figure::divide_by_variable];
      break;
    case Assignment::remainder:
    case Assignment::absolute:
      assignment = price[Figure::remainder_assignment] + for_variables;
      break;
    case Assignment::angle: return price[Figure::angle];
    default: assignment = price[Figure::bound_assignment] + for_variables;
  }
  return std::max(assignment, price[operator_figure(operation.op)]);
}

Cost CommandCosts::slow_operand(const Operand& operand) const {
  const CommandCosts& price = *this;
  if (operand.constant()) return {};
  if (operand.indirect) return price[Figure::indirect_operand];
  if (Cell::at(operand.value)) return price[Figure::cell_operand];
  if (is_string(operand.value)) return price[Figure::string_operand];
  if (in_map()) return price[Figure::map_operand];
  if (fast_path_->is_plain(operand.value)) return price[Figure::plain_operand];
  return price[bank_of(operand.value) == Bank::common_self ? Figure::other_self_operand
                                                           : Figure::system_operand];
}

Cost CommandCosts::slow_target(const SetVariable& operation) const {
  const CommandCosts& price = *this;
  if (operation.target.indirect) return price[Figure::indirect_target];
  if (Cell::at(operation.target.value)) return price[Figure::cell_target];
  const std::optional<Bank> bank = bank_of(operation.target.value);
  const bool is_self =
      bank == Bank::common_self || bank == Bank::map_self || bank == Bank::own_map_self;
  return price[Figure::other_self_target] * is_self;
}

Cost CommandCosts::slow_operation(const SetVariable& operation) const {
  const CommandCosts& price = *this;
  const Cost each =
      slow_target(operation) + slow_operand(operation.left) + slow_operand(operation.right);
  if (operation.range) {
    return price[Figure::range_operation] +
           (price[Figure::range_target] + each) * (std::max(*operation.range, 0) + 1.0);
  }
  if (in_map()) return price[Figure::map_operation] + each;
  if (operation.limited || operation.real) return price[Figure::checked_operation] + each;
  const bool to_system = bank_of(operation.target.value) == Bank::system;
  return price[to_system ? Figure::system_target_operation : Figure::slow_operation] + each;
}

Cost CommandCosts::number_condition(Line line, std::optional<std::size_t> matched) const {
  const CommandCosts& price = *this;
  const NumberCondition condition = NumberCondition::of(command(line));
  if (fast_path_->is_fast_condition(script_, line)) {
    if (condition.tests.size() == 1) return price[Figure::fast_single_test];
    return price[Figure::fast_condition] +
           price[Figure::fast_test] * (matched ? *matched + 1 : fast_path_->tests_tried(condition));
  }
  Cost cost = price[Figure::slow_condition] + price[Figure::slow_arm] * condition.tests.size() +
              price[Figure::slow_else] * (!matched && condition.has_else);
  for (std::size_t k = 0; k < (matched ? *matched + 1 : condition.tests.size()); ++k) {
    cost += price[Figure::slow_test] +
            price[Figure::slow_variable_test] * !condition.tests[k].right.constant();
  }
  return cost;
}

Cost CommandCosts::string_operation(StringOperation operation,
                                    const std::optional<LiteralSize>& literal,
                                    TextSizes sizes) const {
  using enum Figure;
  const CommandCosts& price = *this;
  const bool long_source = is_long(sizes.source);
  const bool long_target = is_long(sizes.target);
  const Cost codes = price[special_code] * (literal ? literal->codes : 0);
  switch (operation) {
    case StringOperation::set:
    case StringOperation::append: break;
    case StringOperation::cut_character:
    case StringOperation::cut_last_character:
      return price[long_source ? long_character_cut : short_character_cut] + codes;
    case StringOperation::copy_line:
    case StringOperation::cut_line:
    case StringOperation::cut_before:
      return price[long_source ? long_line_cut : short_line_cut] + codes;
    case StringOperation::remove_all:
    case StringOperation::replace:
    case StringOperation::keep_before:
    case StringOperation::keep_after:
      return codes + (long_target ? price[long_replace] + price[search_byte] * sizes.target
                                  : price[short_replace]);
    default: return price[file_or_regex] + price[search_byte] * (sizes.source + sizes.target);
  }

  Cost cost = codes;
  if (operation == StringOperation::append) cost += price[long_target ? long_append : short_append];
  if (!literal) {
    return cost + (long_source ? price[long_copy] + price[long_copy_byte] * sizes.source
                               : price[short_copy] + price[short_copy_byte] * sizes.source);
  }
  cost += is_long(literal->bytes)
              ? price[long_literal] + price[long_literal_byte] * literal->bytes
              : price[short_literal] + price[short_literal_byte] * literal->bytes;
  if (!literal->inserts_text) return cost;
  return cost + (long_source ? price[long_insert] + price[long_copy_byte] * sizes.source
                             : price[short_insert_byte] * sizes.source);
}

Cost CommandCosts::string_test(StringComparison comparison,
                               const std::optional<LiteralSize>& literal, TextSizes sizes) const {
  using enum Figure;
  const CommandCosts& price = *this;
  if (comparison == StringComparison::matches) return price[file_or_regex];
  Cost cost = price[special_code] * (literal ? literal->codes : 0) - price[idle];
  if (comparison == StringComparison::contains || comparison == StringComparison::lacks) {
    return cost + (is_long(sizes.target)
                       ? price[long_contains_test] + price[search_byte] * sizes.target
                       : price[short_contains_test]);
  }
  if (!literal) return cost + price[variable_string_test];
  if (literal->bytes == 0 && is_long(sizes.target)) return cost + price[long_empty_test];
  return cost + (is_long(literal->bytes)
                     ? price[long_string_test] + price[long_copy_byte] * literal->bytes
                     : price[short_string_test] + price[short_string_test_byte] * literal->bytes);
}

Cost CommandCosts::string_condition(const Command& condition) const {
  Cost cost;
  for (const StringTest& test : StringCondition::of(condition).tests) {
    cost += string_test(
        test.comparison,
        test.right.is_literal ? std::optional(size_of(test.right.text)) : std::nullopt, {});
  }
  return cost;
}

Cost CommandCosts::cell_access(const DatabaseAccess& access) const {
  using enum Figure;
  const CommandCosts& price = *this;

  if (access.text || (!access.value.indirect && is_string(access.value.value))) {
    return price[access.reads ? read_string_cell : write_string_cell];
  }
  if (!has_fixed_column(access)) {
    return price[access.reads ? read_computed_cell : write_computed_cell];
  }
  if (!fast_path_->is_fast(script_, access)) {
    return price[access.reads ? read_cell_to_other : write_cell_from_other];
  }
  if (!access.reads) return price[write_cell];
  return price[access.database == DatabaseKind::changeable ? read_cell : read_constant_cell];
}

Cost CommandCosts::database(const DatabaseAccess& access, std::size_t cells) const {
  using Form = DatabaseAccess::Form;
  const CommandCosts& price = *this;
  if (access.form == Form::reset_type || access.form == Form::reset_record) {
    return price[Figure::reset_cell] * std::max<std::size_t>(cells, 1);
  }
  if (in_map()) {
    const int names = access.type.name.has_value() + access.record.name.has_value() +
                      access.field.name.has_value();
    return price[Figure::map_database] + price[Figure::map_database_name] * names;
  }
  if (access.form == Form::cell) return cell_access(access);
  const bool counts = access.form == Form::record_count || access.form == Form::field_count;
  return price[counts ? Figure::count_records : Figure::look_up_name];
}

Cost CommandCosts::call(const Call& view) const {
  using enum Figure;
  const CommandCosts& price = *this;
  Cost cost = price[Figure::call] +
              price[call_through_variable] * (view.target.kind == CallTarget::Kind::variable);
  if (view.target.kind == CallTarget::Kind::name) {
    const bool has_long_name = is_long(size_of(view.target.name).bytes);
    cost += view.target.computed_name ? price[call_computed_name]
                                      : price[has_long_name ? call_long_name : call_short_name];
  }
  for (const Operand& number : view.numbers) {
    cost += price[number.constant() ? constant_argument : variable_argument];
  }
  for (const StringOperand& text : view.strings) {
    cost += text.is_literal
                ? price[literal_argument] + price[special_code] * size_of(text.text).codes
                : price[string_argument];
  }
  return cost;
}

Cost CommandCosts::callee(const ScriptRef& event, bool stores_result) const {
  const CommandCosts& price = *this;
  if (event.common_event == nullptr) {
    return price[Figure::map_call] - price[Figure::call] +
           price[Figure::map_call_line] * event.script->commands.size();
  }
  const Variable result{Bank::own_self, 0, event.common_event->result.self_variable};
  return price[result.is_string() ? Figure::string_result : Figure::number_result] *
         (stores_result && result.has_address());
}

Cost CommandCosts::jump(const Command& jump) const {
  const CommandCosts& price = *this;
  const LiteralSize name = size_of(Label::of(jump).name);
  return price[Figure::jump] + price[Figure::jump_name_byte] * name.bytes +
         price[Figure::jump_long_name] * is_long(name.bytes) +
         price[Figure::jump_name_code] * name.codes;
}

bool CommandCosts::searches(Line jump, const Landmarks& landmarks) const {
  if (profile_->plain_jumps_search || in_map() || !landmarks.jump_name(jump).is_plain) return true;
  return !std::ranges::all_of(landmarks.candidates(jump),
                              [](const auto* label) { return label->name.is_plain; });
}

std::vector<Cost> CommandCosts::label_searches(const Landmarks& landmarks) const {
  const CommandCosts& price = *this;
  std::vector<Cost> costs;
  Cost names;
  std::size_t started_loops = 0;
  const auto add_search = [&](Line line, std::size_t labels, std::size_t enclosing) {
    const std::vector<Loop>& loops = landmarks.loops().all;
    while (started_loops < loops.size() && loops[started_loops].start < line) ++started_loops;
    const Cost search = scans().jump({line, labels, enclosing, started_loops - enclosing});
    costs.push_back(search - price[Figure::jump] + names);
  };
  for (const auto& [line, name, is_shadowed] : landmarks.labels()) {
    const std::size_t bytes = size_of(name).bytes;
    names += name.codes > 0
                 ? price[Figure::computed_label] - price[Figure::jump_label]
                 : price[Figure::label_byte] * bytes + price[Figure::long_label] * is_long(bytes);
    add_search(line, costs.size() + 1, landmarks.loop_depth(line));
  }
  add_search(script_.script->body().size(), costs.size(), 0);
  return costs;
}

}  // namespace wolfev
