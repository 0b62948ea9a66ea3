#include "analyzer/start_conditions.hpp"

#include <algorithm>

#include "runtime/calculation.hpp"

namespace wolfev {
namespace {

/// A page's conditions name its event's self variables by the event's ID.
std::int32_t as_own(std::int32_t address, const wolf::Event& event) {
  const std::optional<Variable> variable = Variable::at(address);
  const Bank by_id = event.is_common() ? Bank::common_self : Bank::map_self;
  if (!variable || variable->bank != by_id || variable->group != event.id) return address;
  return Variable{event.is_common() ? Bank::own_self : Bank::own_map_self, 0, variable->index}
      .address();
}

/// The event, and for a page those that come after it.
std::span<const wolf::Event> with_later_pages(const ProjectFacts& facts, EventIndex event) {
  const ScriptRef& ref = facts[event].ref();
  const std::size_t count = ref.page ? ref.map_event->pages.size() - *ref.page + 1 : 1;
  return std::span(facts.game().events().all()).subspan(event, count);
}

bool stops(const SetVariable& operation, std::span<const wolf::Event> pages) {
  const wolf::Event& own = pages.front();
  const std::optional<std::int32_t> value = operation.left.constant();
  if (!value || operation.right.constant() != 0 || operation.op != Operator::add ||
      operation.assignment != Assignment::set || operation.target.indirect) {
    return false;
  }
  const auto decides = [&](bool outcome) {
    return [&, outcome](const wolf::StartCondition& condition) {
      return as_own(condition.variable, own) == as_own(operation.target.value, own) &&
             wolf::holds(*value, condition.comparison, condition.value) == outcome;
    };
  };
  return std::ranges::any_of(own.conditions, decides(false)) ||
         std::ranges::any_of(pages.subspan(1), [&](const wolf::Event& page) {
           return !page.conditions.empty() && std::ranges::all_of(page.conditions, decides(true));
         });
}

}  // namespace

std::vector<std::int32_t> start_variables(const ProjectFacts& facts, EventIndex event) {
  std::vector<std::int32_t> variables;
  for (const wolf::Event& page : with_later_pages(facts, event)) {
    for (const wolf::StartCondition& condition : page.conditions) {
      for (const std::int32_t address : {condition.variable, condition.value}) {
        if (!is_address(address)) continue;
        variables.push_back(address);
        variables.push_back(as_own(address, page));
      }
    }
  }
  return variables;
}

bool stops_itself(const ProjectFacts& facts, EventIndex event) {
  const ScriptFacts& script = facts[event];
  const ControlFlow* flow = script.control_flow();
  if (flow == nullptr) return false;
  const auto goes_on = [&](Line line) {
    if (line == flow->exit()) return true;
    const Command& command = script.lines()[line];
    if (command.code() == Code::erase_event) return script.ref().common_event != nullptr;
    return command.code() != Code::set_variable ||
           !stops(SetVariable::of(command), with_later_pages(facts, event));
  };
  if (!flow->forward().reach({0})[flow->exit()]) return false;
  return !flow->forward().reach({0}, goes_on)[flow->exit()];
}

}  // namespace wolfev
