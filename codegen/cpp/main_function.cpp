#include <algorithm>
#include <iterator>

#include "codegen/cpp/game_class.hpp"
#include "codegen/cpp/syntax.hpp"

namespace wolfev::cpp {
namespace {

std::string assignments(Program& program, const ScriptRef& event,
                        const std::vector<Setting>& settings, std::string_view indent) {
  std::string out;
  for (const auto& [address, value] : settings) {
    const auto* text = std::get_if<std::string>(&value);
    const std::string literal =
        text != nullptr ? string_literal(*text) : number_literal(std::get<std::int32_t>(value));
    if (const std::optional<Variable> variable = program.variable_at(event, address)) {
      out += fmt::format("{}state.{} = {};\n", indent, program.path(*variable), literal);
      continue;
    }
    program.need_world();
    out += fmt::format("{}state.{}({{}}, {}, {});\n", indent, text != nullptr ? "set_text" : "set",
                       number_literal(address), literal);
  }
  return out;
}

std::string plan_of(const Program& program, const Invocation& invocation) {
  const wolf::Plan& plan = invocation.plan;
  std::vector<std::string> members;
  const auto add = [&](bool needed, std::string_view name, const auto& value) {
    if (needed) members.push_back(fmt::format(".{} = {}", name, value));
  };
  add(program.is_world(), "event",
      std::distance(program.functions.begin(),
                    program.functions.find(program.data.index_of(invocation.event))));
  add(plan.from_map_event != wolf::no_event, "from_map_event", plan.from_map_event);
  add(plan.calls != 1, "calls", plan.calls);
  add(plan.frames.has_value(), "frames", plan.frames.value_or(0));
  add(plan.alone, "alone", true);
  add(true, "period",
      plan.period.time == std::chrono::seconds(1)
          ? fmt::format("wolf::Period::per_second({})", plan.period.frames)
          : fmt::format("{{std::chrono::nanoseconds({}), {}}}", plan.period.time.count(),
                        plan.period.frames));
  return fmt::format("  const wolf::Plan defaults{{{}}};\n", joined(members));
}

std::string input_of(const wolf::PlayerInput& input) {
  std::string out;
  const auto add = [&](std::string_view name, const auto& values, auto spell) {
    std::vector<std::string> items(values.size());
    std::ranges::transform(values, items.begin(), spell);
    if (!items.empty()) out += fmt::format("  host.input.{} = {{{}}};\n", name, joined(items));
  };
  add("choices", input.choices, number_literal);
  add("keys", input.keys, number_literal);
  add("texts", input.texts, [](const std::string& text) { return string_literal(text); });
  return out;
}

std::string results_of(const Program& program) {
  std::string out = "  const auto results = [&] {\n    wolf::Results all;\n";
  for (const auto& [variable, name] : program.members) {
    if (variable.bank == Bank::common_self) continue;
    out +=
        fmt::format("    all.{}[{}] = state.{};\n", variable.is_string() ? "strings" : "variables",
                    number_literal(variable.address()), name);
  }
  return out + "    return all;\n  };\n";
}

}  // namespace

void prepare_main(Program& program, const Invocation& invocation) {
  assignments(program, invocation.event, invocation.settings, "");
  assignments(program, invocation.event, invocation.arguments, "");
  const bool starts_others = std::ranges::any_of(program.functions, [&](const auto& entry) {
    return program.data.events()[entry.first].start != wolf::Start::when_called;
  });
  if (starts_others && !invocation.plan.alone) program.need_world();
  program.headers.insert(program.is_world() ? "headless_program" : "program");
}

std::string main_of(Program& program, const Invocation& invocation) {
  const ScriptRef& event = invocation.event;
  const wolf::EventIndex index = program.data.index_of(event);
  const std::string settings = assignments(program, event, invocation.settings, "  ");
  const std::string arguments = assignments(program, event, invocation.arguments, "    ");
  std::string out = "\nint main(int argc, char** argv) {\n";
  if (!program.is_world()) {
    return out + "  static game::Game state;\n" + settings + plan_of(program, invocation) +
           fmt::format("  const auto call = [&] {{\n{}    state.{}();\n  }};\n", arguments,
                       program.functions.at(index).name) +
           "  const auto run = [&](const wolf::Plan& plan) { return call_each_frame(plan, call); "
           "};\n" +
           results_of(program) +
           "  return wolf::run_program(argc, argv, defaults, run, results);\n}\n";
  }
  out +=
      "  wolf::HeadlessHost host;\n" + input_of(invocation.input) + "  game::Game state(host);\n";
  const wolf::Event& entry = program.data.events()[index];
  if (const std::int32_t map = invocation.map_number(program.project); map != wolf::no_event) {
    out += fmt::format("  state.map = {};\n", map);
  }
  if (const std::int32_t id = entry.is_common() ? invocation.plan.from_map_event : entry.id;
      id != wolf::no_event) {
    out += fmt::format("  state.map_event = {};\n", number_literal(id));
  }
  return out + settings + plan_of(program, invocation) +
         fmt::format(
             "  return wolf::run_headless(argc, argv, defaults, state, host, [&] {{{}}});\n}}\n",
             arguments.empty() ? "" : '\n' + arguments + "  ");
}

}  // namespace wolfev::cpp
