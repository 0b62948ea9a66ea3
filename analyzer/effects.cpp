#include "analyzer/effects.hpp"

#include <algorithm>

#include "model/ascii.hpp"
#include "model/views/call.hpp"
#include "model/views/condition.hpp"
#include "model/views/control.hpp"
#include "model/views/database_access.hpp"
#include "model/views/files.hpp"
#include "model/views/flag_words.hpp"
#include "model/views/input.hpp"
#include "model/views/move_route.hpp"
#include "model/views/screen.hpp"
#include "model/views/set_string.hpp"
#include "model/views/set_variable.hpp"
#include "model/views/set_variable_plus.hpp"
#include "runtime/calculation.hpp"
#include "runtime/special_codes.hpp"

namespace wolfev {
namespace {

using Mode = Access::Mode;
using Reach = Access::Reach;

constexpr std::int32_t first_own_self = Variable{Bank::own_self}.address();
constexpr auto self_count = static_cast<std::int32_t>(CommonEvent::self_variable_count);

/// Works out one command's effects, and appends its accesses.
class Recorder {
 public:
  Recorder(const ScriptRef& script, std::vector<Access>& accesses)
      : script_(script), accesses_(accesses) {}

  Effects record(const Command& command) {
    effects_ = {};
    switch (command.code()) {
      case Code::set_variable: set_variable(SetVariable::of(command)); break;
      case Code::set_string: set_string(SetString::of(command)); break;
      case Code::number_condition: number_condition(command); break;
      case Code::string_condition: string_condition(command); break;
      case Code::database:
      case Code::xy_array: database(DatabaseAccess::of(command)); break;
      case Code::call_by_id:
      case Code::call_by_name:
      case Code::reserve_event: call(command); break;
      case Code::counted_loop: read(CountedLoop::of(command).count); break;
      case Code::wait: wait(Wait::of(command).frames); break;
      case Code::label:
      case Code::jump: read_text(Label::of(command).name); break;
      default:
        if (!only_steers(command)) outside(command);
    }
    return effects_;
  }

 private:
  static bool only_steers(const Command& command) {
    const Code code = command.code();
    return is_filler(code) || code == Code::break_loop || code == Code::continue_loop ||
           code == Code::end_event || (command.role() != Role::statement && code != Code::choices);
  }

  void add(Access access) {
    if (!is_address(access.address)) return;
    const bool is_common = access.address - first_own_self >= self_count;
    if (const auto variable = is_common ? Variable::at(access.address) : std::nullopt) {
      effects_.draws_random |= variable->bank == Bank::random;
      effects_.touches_world |=
          variable->bank >= Bank::system && variable->bank != Bank::common_self;
      if (variable->bank == Bank::common_self && script_.common_event != nullptr &&
          variable->group == script_.event_id()) {
        access.address = first_own_self + variable->index;
      }
    } else if (is_common && Cell::at(access.address) && access.is_direct()) {
      effects_.reads_database |= !access.writes();
      effects_.writes_database |= access.writes();
      // If it holds text, that is expanded.
      effects_.reads_anything |= !access.writes();
    }
    accesses_.push_back(access);
  }

  void use(const Operand& operand, Mode mode, std::int32_t count = 1) {
    if (!operand.indirect) return add({operand.value, count, mode});
    add({operand.value, count, Mode::read});
    add({operand.value, count, mode == Mode::read ? mode : Mode::may_write,
         Reach::through_pointer});
  }

  void read(const Operand& operand) {
    if (!operand.constant()) use(operand, Mode::read);
  }

  void read(const StringOperand& operand) {
    operand.is_literal ? read_text(operand.text) : read(Operand{operand.address});
  }

  void assign(const Operand& target, Assignment assignment, std::int32_t count = 1) {
    if (wolf::reads_target(assignment)) use(target, Mode::read, count);
    use(target, Mode::write, count);
  }

  void read_text(std::string_view bytes) {
    if (bytes.find('\\') == std::string_view::npos) return;
    if (script_.file->encoding == Encoding::utf8) return read_codes(bytes, 0);
    read_codes(decode(bytes, script_.file->encoding), 0);
  }

  void read_codes(std::string_view text, int depth) {
    constexpr int deepest = 8;
    effects_.reads_anything |= depth == deepest;
    if (depth == deepest) return;
    const auto read_code = [&](wolf::SpecialCode code) {
      read_codes(code.argument, depth + 1);
      if (code.kind != wolf::SpecialCode::Kind::variable) {
        effects_.reads_database = true;
        if (code.kind == wolf::SpecialCode::Kind::cell) read_cell(code);
        return;
      }
      const std::optional<std::int32_t> index = parse_integer<std::int32_t>(code.argument);
      code.variable.index = index.value_or(0);
      if (!code.variable.has_address()) return;
      add({code.variable.address(), 1, Mode::read, index ? Reach::direct : Reach::whole_bank,
           true});
    };
    wolf::split_at_codes(text, [](std::string_view) {}, read_code);
  }

  /// `\udb[type:record:field]`. The cell's own text is expanded too.
  void read_cell(const wolf::SpecialCode& code) {
    effects_.reads_anything = true;
    const std::size_t first = code.argument.find(':');
    const std::size_t last = code.argument.rfind(':');
    if (first == last) return;
    const auto type = parse_integer<std::uint8_t>(code.argument.substr(0, first));
    const auto field = parse_integer<std::uint8_t>(code.argument.substr(last + 1));
    const bool is_fixed = type.value_or(100) < 100 && field.value_or(100) < 100;
    add({(is_fixed ? Cell{code.database, *type, 0, *field} : Cell{code.database}).address(), 1,
         Mode::read, is_fixed ? Reach::direct : Reach::whole_bank, true});
  }

  void set_variable(const SetVariable& view) {
    read(view.left);
    read(view.right);
    effects_.draws_random |= view.op == Operator::random;
    if (!view.cell) {
      constexpr std::int32_t longest_run = 1'000'000;
      return assign(view.target, view.assignment,
                    std::clamp(view.range.value_or(0), 0, longest_run) + 1);
    }
    for (const Operand& key : {view.cell->type, view.cell->record, view.cell->field}) read(key);
    effects_.reads_database |= wolf::reads_target(view.assignment);
    effects_.writes_database = true;
  }

  void set_string(const SetString& view) {
    using enum StringOperation;
    const auto is = [&](auto... operations) { return ((view.operation == operations) || ...); };
    const Operand source{.value = view.source_value,
                         .indirect = view.source == StringSource::indirect};
    if (view.source == StringSource::literal) {
      read_text(view.text);
      read_text(view.replacement);
    } else {
      read(source);
      // Some of the later operations cut too, and which they are is not established.
      if (is(cut_line, cut_character) || view.operation > keep_after) use(source, Mode::may_write);
    }
    const bool typed = view.source == StringSource::keyboard;
    const bool replaces = is(set, copy_line, cut_line, cut_character) && !typed;
    if (!replaces) use(view.target, Mode::read);
    if (!is(write_file)) use(view.target, replaces ? Mode::write : Mode::may_write);
    effects_.touches_world |= typed || is(read_file, write_file, list_folder, hidden_command);
    if (typed) effects_.pause = Pause::long_wait;
  }

  void number_condition(const Command& command) {
    for (const NumberTest& test : NumberCondition::of(command).tests) {
      read(test.left);
      read(test.right);
    }
  }

  void string_condition(const Command& command) {
    for (const StringTest& test : StringCondition::of(command).tests) {
      read(Operand{test.left});
      read(test.right);
    }
  }

  void database(const DatabaseAccess& view) {
    const auto read_key = [&](const Selector& key) {
      if (!key.name) read(key.number);
    };
    read_key(view.type);
    if (view.uses_record()) read_key(view.record);
    if (view.uses_field()) read_key(view.field);
    effects_.reads_database |= view.reads || wolf::reads_target(view.assignment);
    effects_.writes_database |= !view.reads;
    if (view.reads) {
      assign(view.value, view.assignment);
      const std::optional<Variable> target = Variable::at(view.value.value);
      effects_.reads_anything |= view.value.indirect || (target && target->is_string());
    } else if (view.form == DatabaseAccess::Form::cell) {
      view.text ? read_text(*view.text) : read(view.value);
    }
  }

  void call(const Command& command) {
    const Call view = Call::of(command);
    effects_.reserves = command.code() == Code::reserve_event;
    effects_.calls = !effects_.reserves;
    if (view.target.kind == CallTarget::Kind::variable) read(Operand{view.target.number});
    if (view.target.computed_name) read_text(view.target.name);
    read(view.page);
    for (const Operand& number : view.numbers) read(number);
    for (const StringOperand& text : view.strings) read(text);
    // A callee with no result leaves it as it was.
    if (view.result) use({*view.result}, Mode::may_write);
  }

  void wait(const Operand& frames) {
    read(frames);
    const std::optional<std::int32_t> count = frames.constant();
    if (!count) effects_.pause = Pause::maybe;
    if (count > 0) effects_.pause = count == 1 ? Pause::one_frame : Pause::long_wait;
  }

  /// A command for the world outside the events. Any argument that can be a variable is read.
  void outside(const Command& command) {
    effects_.touches_world = true;
    const std::optional<Operand> target = outside_result(command);
    for (std::size_t k = 0; k < command.ints().size(); ++k) {
      const Operand argument{command.int_at(k)};
      const bool is_target = k == 0 && target && target->value == argument.value;
      if (!is_target && !is_flag_word(command.code(), k) && !SaveAccess::names_saved(command, k))
        read(argument);
    }
    for (const std::string_view text : command.strings()) read_text(text);
    effects_.pause = outside_pause(command);
  }

  /// Records what it writes, and returns its target if that is its first argument.
  std::optional<Operand> outside_result(const Command& command) {
    const auto store = [&](Operand target, Assignment assignment = Assignment::set) {
      assign(target, assignment);
      return target;
    };
    switch (command.code()) {
      case Code::key_input: return store({KeyInput::of(command).target});
      case Code::set_variable_plus: {
        const SetVariablePlus view = SetVariablePlus::of(command);
        return store(view.target, view.assignment);
      }
      case Code::read_from_save: return store(SaveAccess::of(command).value);
      case Code::download: use({Download::of(command).reply.value_or(0)}, Mode::may_write); break;
      case Code::move_route: route(MoveRoute::of(command)); break;
      case Code::database_csv:
      case Code::database_records:
      case Code::xy_array_rows: effects_.reads_database = effects_.writes_database = true; break;
      case Code::save_or_load:
        effects_.reads_anything = true;
        if (SaveOrLoad::of(command).action != SaveOrLoad::Action::save) anything();
        break;
      case Code::return_to_title:
      case Code::quit_game:
      case Code::restart_game: effects_.may_leave_game = true; break;
      default:
        if (command.code() == Code::pro_feature || !name_of(command.code())) anything();
    }
    return std::nullopt;
  }

  void route(const MoveRoute& view) {
    for (const RouteStep& each : view.steps) {
      const Step step = Step::of(each);
      if (step.code != StepCode::set_variable) read(step.first);
      read(step.second);
      if (step.code == StepCode::set_variable || step.code == StepCode::add_to_variable) {
        use(step.first, Mode::may_write);
      }
    }
  }

  void anything() {
    effects_.reads_anything = effects_.writes_anything = effects_.may_leave_game = true;
    effects_.reads_database = effects_.writes_database = effects_.draws_random = true;
  }

  Pause outside_pause(const Command& command) const {
    const auto long_if = [](bool waits) { return waits ? Pause::long_wait : Pause::never; };
    switch (command.code()) {
      case Code::show_message:
      case Code::choices: return Pause::long_wait;
      case Code::key_input: return long_if(KeyInput::of(command).waits);
      case Code::move_route: return long_if(MoveRoute::of(command).waits);
      case Code::scroll_screen: return long_if(ScrollScreen::of(command).waits);
      case Code::download: return long_if(Download::of(command).waits);
      case Code::wait_for_routes:
      case Code::transfer:
      case Code::run_transition: return Pause::maybe;
      default: return effects_.may_leave_game ? Pause::maybe : Pause::never;
    }
  }

  const ScriptRef& script_;
  std::vector<Access>& accesses_;
  Effects effects_;
};

bool may_reach(const Access& access, std::int32_t address) {
  if (access.reach != Reach::whole_bank) return !access.is_direct() || access.names(address);
  const std::optional<Variable> variable = Variable::at(address);
  return variable && Variable{variable->bank, variable->group}.address() == access.address;
}

}  // namespace

SelfSet detail::run_of_selves(std::int32_t first, std::int32_t count) {
  SelfSet selves;
  // A run goes on from CSelf0 after CSelf99, and passes over the strings.
  for (std::int32_t k = 0; k < std::min(count, self_count); ++k) {
    const Variable variable{Bank::own_self, 0, (first + k) % self_count};
    if (!variable.is_string()) selves.set(static_cast<std::size_t>(variable.index));
  }
  return selves;
}

bool Access::names(std::int32_t variable) const {
  if (!is_direct()) return false;
  if (count == 1) return variable == address;
  const std::int64_t index = std::int64_t{variable} - first_own_self;
  if (index >= 0 && index < self_count) return own_selves(*this)[static_cast<std::size_t>(index)];
  return own_selves(*this).none() && variable >= address && variable - address < count;
}

bool Effects::may_read(std::int32_t address) const {
  return reads_anything || std::ranges::any_of(accesses, [&](const Access& access) {
           return !access.writes() && may_reach(access, address);
         });
}

bool Effects::may_write(std::int32_t address) const {
  return writes_anything || std::ranges::any_of(accesses, [&](const Access& access) {
           return access.writes() && may_reach(access, address);
         });
}

Effects effects_of(const Command& command, const ScriptRef& script, std::vector<Access>& accesses) {
  accesses.clear();
  Effects effects = Recorder(script, accesses).record(command);
  effects.accesses = accesses;
  return effects;
}

ScriptEffects::ScriptEffects(const ScriptRef& script) {
  const std::span<const Command> lines = script.script->body();
  lines_.reserve(lines.size());
  accesses_.reserve(lines.size() + lines.size() / 4);
  std::vector<std::uint32_t> ends;
  ends.reserve(lines.size());
  Recorder recorder(script, accesses_);
  for (const Command& command : lines) {
    lines_.push_back(recorder.record(command));
    ends.push_back(static_cast<std::uint32_t>(accesses_.size()));
  }
  // Only now has the list stopped moving.
  for (std::size_t line = 0, start = 0; line < lines.size(); start = ends[line++]) {
    lines_[line].accesses = std::span(accesses_).subspan(start, ends[line] - start);
  }
}

}  // namespace wolfev
