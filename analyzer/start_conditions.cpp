#include "analyzer/start_conditions.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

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

struct ConstantStore {
  std::int32_t variable;
  std::int32_t value;

  bool gives(const NumberTest& test, bool outcome) const {
    return test.left.value == variable && test.right.constant() &&
           wolf::holds(value, test.comparison, test.right.value) == outcome;
  }
};

std::optional<ConstantStore> constant_store(const SetVariable& operation) {
  const bool is_copy = operation.assignment == Assignment::set && operation.op == Operator::add &&
                       operation.right.constant() == 0 && !operation.target.indirect;
  if (!is_copy || !operation.left.constant()) return std::nullopt;
  return ConstantStore{operation.target.value, operation.left.value};
}

bool stops_start(const ConstantStore& store, std::span<const wolf::Event> pages) {
  const wolf::Event& own = pages.front();
  const auto decides = [&](bool outcome) {
    return [&, outcome](const wolf::StartCondition& condition) {
      return ConstantStore{as_own(store.variable, own), store.value}.gives(
          {{as_own(condition.variable, own)}, condition.comparison, {condition.value}}, outcome);
    };
  };
  return std::ranges::any_of(own.conditions, decides(false)) ||
         std::ranges::any_of(pages.subspan(1), [&](const wolf::Event& page) {
           return !page.conditions.empty() && std::ranges::all_of(page.conditions, decides(true));
         });
}

/// A set that allocates nothing for self variables, which most are.
class Addresses {
 public:
  /// Returns whether it is new.
  bool insert(std::int32_t address) {
    const SelfSet self = own_selves({address});
    if (self.none()) return others_.insert(address).second;
    return (std::exchange(selves_, selves_ | self) & self).none();
  }

 private:
  SelfSet selves_;
  std::set<std::int32_t> others_;
};

/// The test of the first arm of a number condition, if the line stands directly in that arm.
std::optional<NumberTest> test_above(const ScriptFacts& script, Line line) {
  const std::optional<Line> arm = script.outline().parent(line);
  if (!arm || *arm == 0 || script.lines()[*arm - 1].code() != Code::number_condition)
    return std::nullopt;
  const NumberCondition condition = NumberCondition::of(script.lines()[*arm - 1]);
  return condition.tests.empty() ? std::nullopt : std::optional(condition.tests[0]);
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

bool cannot_stop(const ProjectFacts& facts, EventIndex event) {
  const std::vector<std::int32_t> variables = start_variables(facts, event);
  const auto changes_by_itself = [&](std::int32_t address) {
    const std::optional<Variable> variable = Variable::at(address);
    return !variable || (variable->bank >= Bank::random && variable->bank != Bank::common_self);
  };
  if (std::ranges::any_of(variables, changes_by_itself)) return false;

  // Past this it is given the benefit of the doubt, which keeps many such events linear.
  std::size_t lines_left = 5000;
  std::set<EventIndex> seen{event};
  for (std::vector<EventIndex> open{event}; !open.empty();) {
    const EventIndex next = open.back();
    open.pop_back();
    const ScriptFacts& script = facts[next];
    if (!script.lines_with(Code::erase_event).empty()) return false;
    for (const Effects& effects : script.effects().all()) {
      const auto is_written = [&](std::int32_t address) { return effects.may_write(address); };
      if (effects.reserves || effects.may_leave_game || std::ranges::any_of(variables, is_written))
        return false;
      if (next != event && lines_left-- == 0) return false;
    }
    for (const EventIndex callee : facts.calls().callees()[next]) {
      if (seen.insert(callee).second) open.push_back(callee);
    }
  }
  return true;
}

std::vector<Line> latches_in(const ProjectFacts& facts, EventIndex event) {
  const ScriptFacts& script = facts[event];
  const std::span<const Line> erasures = script.lines_with(Code::erase_event);
  std::vector<Line> latches;
  if (script.ref().map_event != nullptr) latches.assign(erasures.begin(), erasures.end());

  // By variable: the first test that ends the event, as in "if done, end".
  std::map<std::int32_t, std::pair<Line, NumberTest>> guards;
  for (const Line line : script.lines_with(Code::end_event)) {
    if (const auto test = test_above(script, line))
      guards.try_emplace(test->left.value, line, *test);
  }
  // A variable that the event has already set is a temporary, and remembers nothing.
  Addresses stored;
  for (const Line line : script.lines_with(Code::set_variable)) {
    const SetVariable operation = SetVariable::of(script.lines()[line]);
    const std::optional<ConstantStore> store = constant_store(operation);
    const bool is_first = stored.insert(operation.target.value);
    if (!store) continue;
    const auto guard = guards.find(store->variable);
    const bool trips_guard = guard != guards.end() && guard->second.first < line &&
                             store->gives(guard->second.second, true);
    const std::optional<NumberTest> test = is_first ? test_above(script, line) : std::nullopt;
    if ((is_first && trips_guard) || (test && store->gives(*test, false)) ||
        (facts.game().events()[event].start != wolf::Start::when_called &&
         stops_start(*store, with_later_pages(facts, event)))) {
      latches.push_back(line);
    }
  }
  return latches;
}

}  // namespace wolfev
