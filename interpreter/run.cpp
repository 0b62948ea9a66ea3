#include "interpreter/run.hpp"

#include <utility>

#include "interpreter/interpreter.hpp"
#include "runtime/session.hpp"

namespace wolfev {
namespace {

void store(Interpreter& game, wolf::Scope scope, const std::vector<Setting>& settings) {
  for (const auto& [address, value] : settings) {
    if (const auto* text = std::get_if<std::string>(&value)) {
      game.set_text(scope, address, *text);
    } else {
      game.set(scope, address, std::get<std::int32_t>(value));
    }
  }
}

Value value_of(Interpreter& game, const Variable& variable) {
  if (variable.is_string()) return game.texts[variable];
  return game.numbers[variable].value;
}

void collect_variables(Interpreter& game, wolf::Scope scope, wolf::EventIndex event,
                       RunResult& result) {
  for (const auto& [address, value] : game.numbers.in_use(Bank::normal)) {
    result.variables.emplace(address, value);
  }
  result.strings = game.texts.in_use(Bank::string);
  for (const Bank bank : {Bank::own_map_self, Bank::own_self}) {
    for (Variable own{bank}; own.has_address(); ++own.index) {
      const std::optional<Variable> variable = game.resolve(scope, own.address());
      if (!variable) break;
      Value value = value_of(game, *variable);
      if (value != Value(0) && value != Value("")) result.self[own.address()] = std::move(value);
    }
  }
  if (const auto variable = game.events[event].result_variable())
    result.returned = value_of(game, *variable);
}

RunProfile collect_profile(Interpreter& game) {
  RunProfile profile{.calls = std::move(*game.call_tree)};
  for (const std::unique_ptr<Routine>& routine : game.routines()) {
    if (!routine) continue;
    profile.events[routine->event] = {game.data().script(routine->event), routine->entries,
                                      std::move(routine->lines)};
  }
  return profile;
}

}  // namespace

RunResult run_event(const Project& project, const CostProfile& profile, const Invocation& request,
                    bool profiled) {
  wolf::HeadlessHost host;
  host.input = request.input;
  Interpreter game(project, profile, host);
  wolf::Plan plan = request.plan;
  plan.event = game.data().index_of(request.event);
  const wolf::Event& event = game.events[plan.event];
  game.map = request.map_number(project);
  game.limits_each_frame = plan.frames.has_value();
  if (profiled) game.call_tree.emplace();

  const wolf::Scope scope{event.is_common() ? event.id : wolf::no_event};
  const auto take_viewpoint = [&] {
    game.map_event = event.is_common() ? plan.from_map_event : event.id;
  };
  RunResult result;
  wolf::Session session(game, plan);
  try {
    take_viewpoint();
    store(game, scope, request.settings);
    session.run([&] {
      take_viewpoint();
      store(game, scope, request.arguments);
      game.renew_limit();
    });
    result.unfinished = session.is_unfinished();
  } catch (const wolf::Fault& fault) {
    result.fault = fault;
    result.stack = game.stack;
  }

  take_viewpoint();
  collect_variables(game, scope, plan.event, result);
  result.commands = session.commands();
  result.frames = session.frames();
  result.cost = game.cost();
  result.game_ended = session.has_game_ended();
  result.trace = std::move(host.trace);
  result.trace_left_out = host.entries_left_out;
  result.notes = std::move(host.notes);
  result.timing = session.timing();
  if (profiled) result.profile = collect_profile(game);
  return result;
}

}  // namespace wolfev
