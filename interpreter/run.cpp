#include "interpreter/run.hpp"

#include <utility>

#include "interpreter/interpreter.hpp"
#include "runtime/session.hpp"

namespace wolfev {
namespace {

/// Also knows where each command that it does not model came from.
class TracingHost final : public wolf::HeadlessHost {
 public:
  const Interpreter* game = nullptr;
  std::map<std::size_t, UnmodelledLine> unmodelled;

  wolf::Number perform(const wolf::Request& request) override {
    const std::size_t entry = trace.size();
    const wolf::Number answer = HeadlessHost::perform(request);
    if (trace.size() == entry) return answer;
    UnmodelledLine& line = unmodelled[entry] = {game->performer};
    const Command& command = line.place.script.script->commands[line.place.line];
    for (std::size_t k = 0; k < request.numbers.size(); ++k) {
      if (request.numbers[k] != command.int_at(k))
        line.variables[command.int_at(k)] = request.numbers[k];
    }
    return answer;
  }
};

/// Runs the events that come first. False if one of them ends the game.
bool prepare(Interpreter& game, TracingHost& host, const Invocation& request) {
  for (const ScriptRef& event : request.preparations) {
    wolf::Session session(game,
                          {.event = game.data().index_of(event), .alone = request.plan.alone});
    session.run([&] { game.renew_limit(); });
    if (session.has_game_ended()) return false;
    game.commands_in_frame = 0;
    host.advance_frame();
  }
  host.restart_trace();
  host.unmodelled.clear();
  game.forget_cost();
  return true;
}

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
    // One that ran only beforehand has no lines.
    if (!routine || routine->lines.empty()) continue;
    profile.events[routine->event] = {game.data().script(routine->event), routine->entries,
                                      std::move(routine->lines)};
  }
  return profile;
}

}  // namespace

RunResult run_event(const Project& project, const CostProfile& profile, const Invocation& request,
                    bool profiled) {
  TracingHost host;
  host.input = request.input;
  Interpreter game(project, profile, host);
  host.game = &game;
  wolf::Plan plan = request.plan;
  plan.event = game.data().index_of(request.event);
  const wolf::Event& event = game.events[plan.event];
  game.map = request.map_number(project);

  const wolf::Scope scope{event.is_common() ? event.id : wolf::no_event};
  const auto take_viewpoint = [&] {
    game.map_event = event.is_common() ? plan.from_map_event : event.id;
  };
  RunResult result;
  wolf::Session session(game, plan);
  const auto apply_settings = [&] {
    take_viewpoint();
    store(game, scope, request.settings);
  };
  std::optional<wolf::Databases> databases;
  try {
    if (!request.preparations.empty()) apply_settings();
    result.game_ended = !prepare(game, host, request);
    if (!result.game_ended) {
      apply_settings();
      databases.emplace(game.databases);
      game.limits_each_frame = plan.frames.has_value();
      if (profiled) game.call_tree.emplace();
      session.run([&] {
        take_viewpoint();
        store(game, scope, request.arguments);
        game.renew_limit();
      });
      result.unfinished = session.is_unfinished();
      result.game_ended = session.has_game_ended();
    }
  } catch (const wolf::Fault& fault) {
    result.fault = fault;
    result.stack = game.stack;
  }

  take_viewpoint();
  collect_variables(game, scope, plan.event, result);
  result.commands = session.commands();
  result.frames = session.frames();
  result.cost = game.cost();
  if (databases) result.cells = changes_between(*databases, game.databases);
  result.trace = std::move(host.trace);
  result.unmodelled = std::move(host.unmodelled);
  result.trace_left_out = host.entries_left_out;
  result.notes = std::move(host.notes);
  result.timing = session.timing();
  if (profiled) result.profile = game.call_tree ? collect_profile(game) : RunProfile();
  return result;
}

}  // namespace wolfev
