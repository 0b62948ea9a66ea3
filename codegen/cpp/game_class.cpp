#include "codegen/cpp/game_class.hpp"

#include <algorithm>
#include <array>

#include "codegen/cpp/enumerators.hpp"
#include "codegen/cpp/syntax.hpp"

namespace wolfev::cpp {
namespace {

std::string_view type_of(const Variable& variable) {
  return variable.is_string() ? "std::string" : "Int";
}

std::string_view version_name(Engine engine) {
  constexpr std::array<std::string_view, 3> names{"version_2", "version_3", "version_3_5"};
  return names[static_cast<std::size_t>(engine)];
}

std::string heading_of(const Program& program, const Function& function) {
  const ScriptRef& script = program.data.script(function.event);
  const std::string name = script.event_name();
  const std::string quoted = name.empty() ? "" : fmt::format(" \"{}\"", name);
  if (script.common_event == nullptr) {
    const std::string_view path = script.file->path;
    return comment(fmt::format("{}, event {}{}, page {}", path.substr(path.find_last_of("/\\") + 1),
                               script.event_id(), quoted, *script.page)) +
           '\n';
  }
  std::string out = comment(fmt::format("Common event {}{}", script.event_id(), quoted)) + '\n';
  const std::string memo = decode(script.common_event->memo, script.file->encoding);
  for (const std::string_view line : lines_of(memo)) out += comment(line) + '\n';
  return out;
}

/// The overload that takes the event's arguments and returns its result.
std::string signature_of(Program& program, const Function& function, std::string_view owner) {
  std::vector<std::string> parameters;
  parameters.reserve(function.parameters.size());
  for (const Variable& parameter : function.parameters) {
    parameters.push_back(fmt::format("{} {}", type_of(parameter), program.member(parameter)));
  }
  const std::optional<Variable> result = program.result_of(function.event);
  return fmt::format("{} {}{}({})", result ? type_of(*result) : "void", owner, function.name,
                     joined(parameters));
}

std::string overload_of(Program& program, const Function& function) {
  std::string out = fmt::format("\n{} {{\n", signature_of(program, function, "Game::"));
  for (const Variable& parameter : function.parameters) {
    const std::string& name = program.member(parameter);
    out += fmt::format("  {} = {};\n", program.path(parameter),
                       parameter.is_string() ? fmt::format("std::move({})", name) : name);
  }
  out += fmt::format("  {}();\n", function.name);
  if (const std::optional<Variable> result = program.result_of(function.event)) {
    out += fmt::format("  return {};\n", program.path(*result));
  }
  return out + "}\n";
}

std::string members_of(const Program& program) {
  std::string out;
  std::optional<std::int32_t> open;
  const auto close = [&] {
    if (open) out += fmt::format("  }} {};\n", Program::struct_of(*open));
  };
  for (const auto& [variable, name] : program.members) {
    if (variable.bank == Bank::common_self && open != variable.group) {
      close();
      out += "  struct {\n";
      open = variable.group;
    }
    out += fmt::format("{}  {} {};\n", open ? "  " : "", type_of(variable), name);
  }
  close();
  return out.empty() ? out
                     : "  // Self variables keep their values between calls, as in the engine.\n" +
                           out + '\n';
}

/// Writes a constant array, `row` items to a line, and gives what refers to it.
template <class Item>
std::string array_of(std::string& out, std::string_view type, const std::string& name,
                     std::span<const Item> items, std::size_t row, auto spell) {
  if (items.empty()) return "{}";
  out += fmt::format("constexpr {} {}[] = {{", type, name);
  for (std::size_t k = 0; k < items.size(); ++k) {
    out.append(k % row == 0 ? "\n    " : " ").append(spell(items[k])).append(",");
  }
  out += "\n};\n";
  return name;
}

std::string view_literal(std::string_view text) {
  return string_literal(text, "") + "sv";
}

/// Adds its constants to `data`, and gives the statement that loads it.
std::string table_of(std::string& data, DatabaseKind kind, std::size_t number,
                     const wolf::TableData& table) {
  const std::string prefix = fmt::format("{}db{}", "csu"[static_cast<std::size_t>(kind)], number);
  const std::size_t records = std::max<std::size_t>(table.record_names.size(), 1);
  data += '\n' + comment(fmt::format("{}: {}", prefix, table.name)) + '\n';
  const std::vector<std::string> parts{
      view_literal(table.name),
      array_of(data, "Field", prefix + "_fields", table.fields, 1,
               [](const wolf::Field& field) {
                 return fmt::format("{{{}, {}, {}}}", view_literal(field.name), field.is_text,
                                    number_literal(field.initial));
               }),
      array_of(data, "std::string_view", prefix + "_records", table.record_names, 4, view_literal),
      array_of(data, "Number", prefix + "_numbers", table.numbers, table.numbers.size() / records,
               number_literal),
      array_of(data, "std::string_view", prefix + "_texts", table.texts,
               table.texts.size() / records, view_literal),
      fmt::format("{}", table.named_by_first_text)};
  return fmt::format("  databases.add({}, {{{}}});\n", spelled(kind), joined(parts));
}

std::string event_of(std::string& data, const Function& function, const wolf::Event& event) {
  std::vector<std::string> members{".id = " + number_literal(event.id)};
  if (!event.name.empty()) members.push_back(".name = " + view_literal(event.name));
  if (!event.is_common()) members.push_back(".map = " + number_literal(event.map));
  if (event.result_variable()) members.push_back(".result = " + number_literal(event.result));
  if (event.start != wolf::Start::when_called)
    members.push_back(".start = " + spelled(event.start));
  if (!event.conditions.empty()) {
    members.push_back(".conditions = " +
                      array_of(data, "StartCondition", fmt::format("conditions{}", function.event),
                               event.conditions, 1, [](const wolf::StartCondition& test) {
                                 return fmt::format("{{{}, {}, {}}}", number_literal(test.variable),
                                                    spelled(test.comparison),
                                                    number_literal(test.value));
                               }));
  }
  return fmt::format("  events.add({{{}}});\n", joined(members));
}

std::string bindings_of(Program& program) {
  std::string out;
  for (const auto& [variable, name] : program.members) {
    const std::string_view bank = variable.bank == Bank::common_self ? "common_self"
                                  : variable.is_string()             ? "string"
                                                                     : "normal";
    out += fmt::format("  {}.bind({{Bank::{}, {}, {}}}, {});\n",
                       variable.is_string() ? "texts" : "numbers", bank,
                       number_literal(variable.group), variable.index, program.path(variable));
  }
  return out;
}

std::string dispatch_of(const Program& program) {
  std::string calls;
  std::string tasks;
  std::size_t index = 0;
  for (const auto& [event, function] : program.functions) {
    (function.is_coroutine ? tasks : calls) +=
        fmt::format("    case {}: return {}();\n", index++, function.name);
  }
  std::string out = fmt::format(
      "\nvoid Game::call(EventIndex event) {{\n  switch (event) {{\n{}    default: return;\n  "
      "}}\n}}\n",
      calls);
  constexpr std::string_view call = "[this, event] { call(event); }";
  if (program.has_coroutines()) {
    out += fmt::format(
        "\nTask Game::task_of(EventIndex event) {{\n  switch (event) {{\n{}"
        "    default: return as_task({});\n  }}\n}}\n",
        tasks, call);
  }
  return out + fmt::format(
                   "\nstd::unique_ptr<Thread> Game::start(EventIndex event) {{\n  return "
                   "thread_of({});\n}}\n",
                   program.has_coroutines() ? "task_of(event)" : call);
}

}  // namespace

std::string definition_of(Program& program, const Function& function) {
  const wolf::Event& event = program.data.events()[function.event];
  std::string out = fmt::format("\n{}{} Game::{}() {{\n", heading_of(program, function),
                                function.is_coroutine ? "Task" : "void", function.name);
  if (!event.is_common() && program.is_world()) {
    out += fmt::format("  const Activation activation(*this, {});\n", number_literal(event.id));
  } else if (program.counts_commands || program.is_recursive) {
    out += "  const Activation activation(*this);\n";
  }
  if (function.uses_scope) {
    out += fmt::format("  constexpr Scope here{{{}}};\n",
                       event.is_common() ? number_literal(event.id) : "no_event");
  }
  if (function.uses_self) out += fmt::format("  auto& self = {};\n", Program::struct_of(event.id));
  if (function.uses_flow) out += "  Flow flow;\n";
  if (function.shares_label_search) out += "  std::string sought;\n  int seeker = 0;\n";
  const std::string overload = function.parameters.empty() ? "" : overload_of(program, function);
  return concatenated({out, function.body, "}\n", overload});
}

std::string setup_of(Program& program) {
  if (!program.is_world()) return {};
  std::string data;
  std::string statements;
  if (const auto& counts = program.fast_path.defined().numbers;
      counts != wolf::DefinedVariables().numbers) {
    std::vector<std::string> items(counts.size());
    std::ranges::transform(counts, items.begin(), number_literal);
    statements += fmt::format("  defined.numbers = {{{}}};\n", joined(items));
  }
  if (const GameSettings& settings = program.project.settings; settings.screen_width > 0) {
    statements += fmt::format("  screen_width = {};\n  screen_height = {};\n",
                              settings.screen_width, settings.screen_height);
  }
  for (const auto& [index, function] : program.functions) {
    const wolf::Event& event = program.data.events()[index];
    statements += event_of(data, function, event);
    for (const wolf::StartCondition& test : event.conditions) {
      program.uses_databases =
          program.uses_databases || Cell::at(test.variable) || Cell::at(test.value);
    }
  }
  for (const DatabaseKind kind : database_kinds) {
    const std::span<const wolf::TableData> tables = program.data.tables(kind);
    for (std::size_t k = 0; k < tables.size() && program.uses_databases; ++k) {
      statements += table_of(data, kind, k, tables[k]);
    }
  }
  return fmt::format(
      "{}\nGame::Game(Host& its_host) : World({}, its_host) {{\n{}{}}}\n{}",
      data.empty() ? "" : fmt::format("\nnamespace {{\n{}\n}}  // namespace\n", data),
      version_name(program.project.engine), statements, bindings_of(program), dispatch_of(program));
}

std::string class_of(Program& program) {
  std::string functions;
  for (const auto& [event, function] : program.functions) {
    functions +=
        fmt::format("  {} {}();\n", function.is_coroutine ? "Task" : "void", function.name);
    if (!function.parameters.empty())
      functions += fmt::format("  {};\n", signature_of(program, function, ""));
  }
  std::string out = "\nusing namespace std::literals;\nusing namespace wolf;\n\n";
  if (!program.is_world()) {
    program.headers.insert("version");
    out += fmt::format("struct Game {{\n  static constexpr const Version& version = {};\n{}\n",
                       version_name(program.project.engine),
                       program.headers.contains("random") ? "  Random random;\n" : "");
    return out + members_of(program) + functions + "};\n";
  }
  out += "struct Game final : World {\n  explicit Game(Host& its_host);\n\n" + members_of(program) +
         functions;
  out += "\n  // An event by its place in `events`.\n  void call(EventIndex event);\n";
  if (program.has_coroutines()) out += "  Task task_of(EventIndex event);\n";
  return out + "  std::unique_ptr<Thread> start(EventIndex event) override;\n};\n";
}

}  // namespace wolfev::cpp
