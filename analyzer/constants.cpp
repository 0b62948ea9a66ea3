#include "analyzer/constants.hpp"

#include <algorithm>

#include "analyzer/game_data.hpp"

namespace wolfev {
namespace {

constexpr std::size_t most_values = 16;

bool add_once(auto& list, auto item) {
  if (std::ranges::find(list, item) != list.end()) return false;
  list.push_back(item);
  return true;
}

/// Only where paths part can a walk back come to a line twice, so only those lines are noted.
bool is_news(const ControlFlow& flow, Line line, std::vector<Line>& forks) {
  return flow.is_reachable(line) && (flow.forward()[line].size() < 2 || add_once(forks, line));
}

bool is_entry(const ScriptFacts& script, Line line) {
  return line == 0 || (!script.is_whole_event() && script.lines()[line].code() == Code::label);
}

bool lets_others_run(const Effects& effects) {
  return effects.calls || effects.pause != Pause::never;
}

}  // namespace

std::optional<ConstantFinder::Values> ConstantFinder::values(const Operand& operand, Line line) {
  steps_left_ = reach_;
  return find(operand, line);
}

std::optional<std::int32_t> ConstantFinder::value(const Operand& operand, Line line) {
  if (operand.constant()) return operand.constant();
  const std::optional<Values> all = values(operand, line);
  return all && all->size() == 1 ? std::optional(all->front()) : std::nullopt;
}

std::optional<ConstantFinder::Values> ConstantFinder::find(const Operand& operand, Line line) {
  if (const std::optional<std::int32_t> constant = operand.constant()) return Values{*constant};
  const ControlFlow* flow = script_.control_flow();
  if (flow == nullptr || operand.indirect || !fast_path_.is_plain(operand.value))
    return std::nullopt;

  Values values;
  std::vector<Line> forks;
  for (std::vector<Line> open{line}; !open.empty();) {
    const Line later = open.back();
    open.pop_back();
    if (is_entry(script_, later)) return std::nullopt;
    for (const Line earlier : flow->backward()[later]) {
      if (--steps_left_ < 0) return std::nullopt;
      if (!is_news(*flow, earlier, forks)) continue;
      const Effects& effects = script_.effects()[earlier];
      const bool writes = effects.may_write(operand.value);
      if (lets_others_run(effects) || (writes && !add_results(earlier, operand.value, values)))
        return std::nullopt;
      if (!writes && earlier != line) open.push_back(earlier);
    }
  }
  return values.empty() ? std::nullopt : std::optional(values);
}

bool ConstantFinder::add_results(Line assignment, std::int32_t address, Values& values) try {
  const Command& command = script_.lines()[assignment];
  if (command.code() != Code::set_variable || script_.effects()[assignment].draws_random)
    return false;
  const SetVariable view = SetVariable::of(command);
  const wolf::Version& version = version_of(script_.project().engine);
  const wolf::Calculation how{fast_path_.path_of(script_.ref(), view), view.assignment, view.op,
                              view.limited};
  if (view.target != Operand{address} || view.range || !how.is_known_to(version)) return false;

  const auto olds = wolf::reads_target(view.assignment) ? find(view.target, assignment) : Values{0};
  const auto lefts = olds ? find(view.left, assignment) : std::nullopt;
  const auto rights = lefts ? find(view.right, assignment) : std::nullopt;
  if (!rights || olds->size() * lefts->size() * rights->size() > most_values) return false;
  wolf::Random unused;
  for (const std::int32_t old : *olds) {
    for (const std::int32_t left : *lefts) {
      for (const std::int32_t right : *rights) {
        add_once(values, wolf::calculate(how, old, left, right, unused, version).value);
      }
    }
  }
  return values.size() <= most_values;
} catch (const wolf::Fault&) {
  // The engine would crash there.
  return false;
}

}  // namespace wolfev
