#include "interpreter/lowering.hpp"

#include <algorithm>
#include <utility>

#include "analyzer/host_calls.hpp"
#include "model/views/control.hpp"
#include "runtime/flow.hpp"

namespace wolfev {
namespace {

using Op = Instruction::Op;

template <class Site>
std::uint32_t add_site(std::vector<Site>& sites, std::type_identity_t<Site> site) {
  sites.push_back(std::move(site));
  return static_cast<std::uint32_t>(sites.size() - 1);
}

class LineLowering {
 public:
  LineLowering(const Lowering& in, Line line)
      : in_(in), routine_(in.routine), line_(line), command_(in.script.script->commands[line]) {}

  Instruction lower() && {
    out_.indent = static_cast<std::uint8_t>(command_.indent());
    out_.cost = routine_.costs.of(line_);
    if (!is_modelled(command_, in_.engine())) {
      statement(lower_host_command(in_, command_));
    } else if (command_.role() == Role::arm) {
      marker();
    } else {
      by_code();
    }
    return out_;
  }

 private:
  void by_code() {
    switch (command_.code()) {
      case Code::blank:
      case Code::checkpoint:
      case Code::comment:
      case Code::label:
      case Code::clear_debug_text: break;
      case Code::end_event: out_.op = Op::finish; break;
      case Code::branch_end: out_.op = Op::branch_end; break;
      case Code::endless_loop: out_.op = Op::endless_loop; break;
      case Code::counted_loop:
        out_.site = add_site(routine_.counts, in_.number(CountedLoop::of(command_).count));
        scanning(Op::counted_loop);
        break;
      case Code::loop_end: scanning(Op::loop_end); break;
      case Code::break_loop: scanning(Op::break_loop); break;
      case Code::continue_loop: scanning(Op::continue_loop); break;
      case Code::jump: jump(); break;
      case Code::number_condition: number_condition(); break;
      case Code::string_condition:
        out_.cost = {};
        selection(Op::select_arm, lower_string_condition(in_, StringCondition::of(command_)));
        break;
      case Code::choices: selection(Op::choose_arm, lower_choices(in_, command_)); break;
      case Code::call_by_id:
      case Code::call_by_name: call(); break;
      case Code::reserve_event:
        statement([&game = in_.game, find = callee_of(Call::of(command_))] {
          game.reserve(find());
          return Yield();
        });
        break;
      case Code::wait:
        statement([&game = in_.game, frames = in_.number(Wait::of(command_).frames)] {
          return Yield{frames.read(game)};
        });
        break;
      case Code::set_variable: set_variable(); break;
      case Code::set_variable_plus: statement(lower_set_variable_plus(in_, command_)); break;
      case Code::set_string:
        out_.cost = {};
        statement(lower_set_string(in_, SetString::of(command_)));
        break;
      case Code::database:
      case Code::xy_array: statement(lower_database(in_, command_)); break;
      default: statement(lower_host_command(in_, command_));
    }
  }

  void statement(Action run) {
    if (const std::int32_t weight = routine_.costs.weight(line_); weight > 1) {
      run = [&game = in_.game, weight, once = std::move(run)] {
        game.count(weight - 1);
        return once();
      };
    }
    out_.op = Op::statement;
    out_.site = add_site(routine_.statements, std::move(run));
  }

  void selection(Op op, Selection select) {
    out_.op = op;
    out_.site = add_site(routine_.selections, std::move(select));
  }

  void scanning(Op op) {
    out_.op = op;
    out_.next = add_site(routine_.scans, {});
  }

  void set_variable() {
    const SetVariable view = SetVariable::of(command_);
    wolf::Int* const target = in_.target(view.target).number;
    if (in_.game.fast_path().path_of(in_.script, view) != wolf::Path::fast || target == nullptr ||
        view.assignment == Assignment::angle) {
      // A range can be long enough to meet the limit on work, so it is paid for first.
      statement([&game = in_.game, cost = std::exchange(out_.cost, {}),
                 run = lower_set_variable(in_, view)] {
        game.spend(cost);
        return run();
      });
      return;
    }
    out_.op = Op::calculate;
    out_.site = add_site(routine_.operations,
                         {target, in_.number(view.left).direct, in_.number(view.right).direct,
                          view.assignment, view.op, line_});
  }

  void number_condition() {
    const NumberCondition view = NumberCondition::of(command_);
    const Cost no_match = std::exchange(out_.cost, {});
    if (in_.game.fast_path().is_fast_condition(in_.script, line_)) {
      fast_condition(view, no_match);
      return;
    }
    struct Test {
      NumberSource left;
      Comparison comparison;
      NumberSource right;
      Cost cost;
    };
    std::vector<Test> tests;
    for (const NumberTest& test : view.tests) {
      tests.push_back({in_.number(test.left), test.comparison, in_.number(test.right),
                       routine_.costs.number_condition(line_, tests.size())});
    }
    selection(Op::select_arm, [&game = in_.game, tests = std::move(tests), no_match] {
      std::int32_t arm = 0;
      for (const Test& test : tests) {
        ++arm;
        const wolf::Int left = test.left.read(game);
        if (!wolf::holds(left, test.comparison, test.right.read(game))) continue;
        game.spend(test.cost);
        return arm;
      }
      game.spend(no_match);
      return 0;
    });
  }

  void fast_condition(const NumberCondition& view, Cost no_match) {
    const Landmarks::Arms arms = routine_.landmarks.arms_of(line_);
    if (!arms.end) {
      statement([]() -> Yield { wolf::crash_without_branch_end(); });
      return;
    }
    std::vector<FastTest> tests;
    for (std::size_t k = 0; k < in_.game.fast_path().tests_tried(view); ++k) {
      const NumberTest& test = view.tests[k];
      tests.push_back({in_.number(test.left).direct, in_.number(test.right).direct, test.comparison,
                       arms.entry(k), routine_.costs.number_condition(line_, k)});
    }
    tests.push_back({.next = arms.entry(std::nullopt), .cost = no_match});
    out_.op = Op::fast_condition;
    out_.site = add_site(routine_.fast_conditions, std::move(tests));
  }

  void marker() {
    const Landmarks& landmarks = routine_.landmarks;
    const Line last = in_.script.script->body().size();
    const std::optional<Line> branch = landmarks.branch_of(line_);
    if (branch && in_.game.fast_path().is_fast_condition(in_.script, *branch)) {
      out_.op = Op::fast_marker;
      out_.next = static_cast<std::uint32_t>(landmarks.arms_of(*branch).end.value_or(last));
      out_.cost = routine_.costs[Figure::fast_arm_end];
      return;
    }
    out_.op = Op::marker;
    out_.arm = Arm::of(command_).number;
    out_.next =
        static_cast<std::uint32_t>(landmarks.line_below(line_, command_.indent()).value_or(last));
  }

  void jump() {
    PreparedJump site{in_.literal(Label::of(command_).name)};
    if (site.name.literal->is_plain) {
      const std::vector labels = routine_.landmarks.candidates(line_);
      if (labels.empty() || labels.front()->name.is_plain) {
        site.landing = routine_.landing(line_, labels.empty() ? nullptr : labels.front());
        if (!routine_.costs.searches(line_, routine_.landmarks)) site.landing->search = {};
      }
    }
    out_.op = Op::jump;
    out_.site = add_site(routine_.jumps, std::move(site));
  }

  std::function<std::optional<wolf::EventIndex>()> callee_of(const Call& view) const {
    Interpreter& game = in_.game;
    if (!GameData::is_dynamic(view.target)) {
      return [callee = game.data().callee(in_.script, view.target)] { return callee; };
    }
    if (view.target.computed_name) {
      return [&game, name = in_.literal(view.target.name)] {
        return game.events.named(name.read(game));
      };
    }
    return [&game, target = in_.number({view.target.number}), page = in_.number(view.page)] {
      const wolf::Int number = target.read(game);
      return game.find_event(target.scope, number, page.read(game));
    };
  }

  void call() {
    const Call view = Call::of(command_);
    PreparedCall site{.find_callee = callee_of(view),
                      .result = view.result,
                      .cost = std::exchange(out_.cost, {})};
    for (const Operand& number : view.numbers) site.numbers.push_back(in_.number(number));
    for (const StringOperand& text : view.strings) site.texts.push_back(in_.text(text));
    out_.op = Op::call;
    out_.site = add_site(routine_.calls, std::move(site));
  }

  const Lowering& in_;
  Routine& routine_;
  Line line_;
  const Command& command_;
  Instruction out_;
};

void join_runs(std::vector<Instruction>& code) {
  for (Line line = code.size() - 1; line-- > 0;) {
    Instruction& here = code[line];
    const Instruction& next = code[line + 1];
    if (here.op != Op::idle && here.op != Op::calculate) continue;
    here.run_lines = next.run_lines + 1;
    here.run_cost = next.run_cost + here.cost;
    here.run_first = here.op == Op::calculate ? here.site : next.run_first;
    here.run_end = here.op == Op::calculate ? std::max(next.run_end, here.site + 1) : next.run_end;
  }
}

}  // namespace

Target Lowering::target(const Operand& operand) const {
  if (operand.indirect) return {.pointer = number({operand.value, operand.literal})};
  Target result{.address = operand.value};
  const std::optional<Variable> variable = game.resolve(routine.scope, operand.value);
  if (!variable || !wolf::is_only_storage(variable->bank)) return result;
  if (variable->is_string()) {
    result.text = &game.texts[*variable];
  } else {
    result.number = &game.numbers[*variable];
  }
  return result;
}

NumberSource Lowering::number(const Operand& operand) const {
  const bool is_constant = operand.literal || !is_address(operand.value);
  return {
      is_constant ? &routine.constants.emplace_back(operand.value) : target({operand.value}).number,
      routine.scope, operand.value, operand.indirect};
}

TextSource Lowering::literal(std::string_view bytes) const {
  Literal decoded(bytes, script.file->encoding);
  const LiteralSize size = routine.costs.size_of(decoded);
  return {routine.scope, std::move(decoded), size};
}

TextSource Lowering::text(const StringOperand& operand) const {
  if (operand.is_literal) return literal(operand.text);
  return {.scope = routine.scope, .variable = target({operand.address})};
}

std::unique_ptr<Routine> lower(Interpreter& game, wolf::EventIndex event) {
  const ScriptRef& script = game.data().script(event);
  auto routine = std::make_unique<Routine>(
      Routine{event,
              {script.common_event != nullptr ? script.event_id() : wolf::no_event},
              Landmarks(script),
              CommandCosts(game.profile(), game.fast_path(), script, game.project().engine)});
  routine->label_searches = routine->costs.label_searches(routine->landmarks);
  const Lowering in{game, *routine, script};
  const std::size_t lines = script.script->body().size();
  routine->code.reserve(lines + 1);
  for (Line line = 0; line < lines; ++line) routine->code.push_back(LineLowering(in, line).lower());
  routine->code.push_back({.op = Op::finish});
  join_runs(routine->code);
  return routine;
}

}  // namespace wolfev
