#include "cli/program.hpp"

#include <algorithm>
#include <utility>

#include "cli/clipboard.hpp"
#include "cli/help.hpp"
#include "cli/parse.hpp"
#include "driver/watch.hpp"
#include "parser/files.hpp"
#include "report/diagnostics.hpp"

namespace wolfev::cli {
namespace {

std::optional<Message> operand_mistake(const Command& command, std::span<const std::string> given) {
  const bool needs_one = command.arity >= Arity::one;
  if (given.empty() && needs_one) {
    return message("`{}` needs a {}", "`{}` には {} の指定が必要です", command.name,
                   command.operand);
  }
  std::size_t most = command.arity == Arity::one_or_two ? 2 : 1;
  if (command.arity == Arity::none) most = 0;
  if (given.size() <= most || command.arity == Arity::one_or_more) return std::nullopt;
  return message("`{}` is one argument too many; put a path with spaces in quotes",
                 "余分な引数 `{}` があります。空白を含むパスは \" で囲んでください", given[most]);
}

Outcome carry_out(Parsed& parsed, std::span<const Command> commands, const Console& console) {
  Arguments& arguments = parsed.arguments;
  Language& language = arguments.style.language;
  language = arguments.choice<Language>("--lang").value_or(language);
  const Command* command = arguments.command;

  // `gen --help` names no whole command.
  if (command == nullptr && arguments.has("--help")) parsed.mistake.reset();
  if (!parsed.mistake) {
    if (arguments.has("--version")) return {version()};
    if (arguments.has("--help")) {
      return {command != nullptr ? help_for(*command, language) : overview(commands, language)};
    }
    if (command == nullptr) {
      return {overview(commands, language),
              {{message("give a command", "コマンドを指定してください")}}};
    }
    if (arguments.has("--clipboard")) paste(console, arguments);
    parsed.mistake = operand_mistake(*command, arguments.operands);
  }
  if (!parsed.mistake) {
    Outcome outcome = command->run(arguments);
    if (arguments.has("--clipboard")) copy(console, arguments, outcome);
    return outcome;
  }
  const std::string topic = command != nullptr ? std::string(command->name) + ' ' : "";
  refuse(*parsed.mistake,
         message("see `wolfev {}--help`", "`wolfev {}--help` で使い方を確認できます", topic));
}

/// Event code and C++ are exact, but a terminal would obey the control characters in them.
std::string safe_for_terminal(std::string_view text) {
  std::string safe;
  for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    safe.append(printable(text.substr(0, end))).append("\n");
    text.remove_prefix(end + 1);
  }
  return safe + printable(text);
}

Transcript run_once(Parsed& parsed, std::span<const Command> commands, const Console& console) {
  Style& style = parsed.arguments.style;
  style = {console.language, console.output_is_terminal && console.allows_color,
           console.output_is_terminal};

  if (console.errors_are_terminal && console.show)
    parsed.arguments.show_progress = [&](const std::string& text) {
      console.show({.errors = text});
    };

  Outcome outcome = outcome_of([&] { return carry_out(parsed, commands, console); });

  Transcript transcript{.status = outcome.status()};
  transcript.output = outcome.kind != OutputKind::report && console.output_is_terminal
                          ? safe_for_terminal(outcome.output)
                          : std::move(outcome.output);
  style.color = console.errors_are_terminal && console.allows_color;
  transcript.errors = std::move(outcome.remarks);
  for (const Diagnostic& warning : outcome.warnings)
    transcript.errors += render_warning(warning, style);
  for (const Diagnostic& problem : outcome.problems) transcript.errors += render(problem, style);
  return transcript;
}

Transcript watch(Parsed& parsed, std::span<const Command> commands, const Console& console) {
  Watcher watcher({.paths = parsed.arguments.operands});
  Transcript transcript;
  do {
    transcript = run_once(parsed, commands, console);
    const bool clears = console.output_is_terminal && console.allows_color;
    if (clears) transcript.output.insert(0, "\x1b[H\x1b[2J");
    transcript.errors += Phrase{"Waiting for the next save. Ctrl+C stops.\n",
                                "次の保存を待っています。Ctrl+C で終了します。\n"}
                             .in(parsed.arguments.style.language);
    console.show(transcript);
  } while (watcher.wait_for_change(console.pause));
  return {.status = transcript.status};
}

}  // namespace

Transcript run(std::span<const std::string> words, const Console& console) {
  const std::vector<Command> commands = all_commands();
  std::vector<std::string> line(words.begin(), words.end());
  // As Windows's own commands spell it.
  std::ranges::replace(line, std::string("/?"), std::string("--help"));
  Parsed parsed = parse(line, commands);
  const Arguments& arguments = parsed.arguments;
  const bool watches =
      arguments.has("--watch") && !arguments.has("--help") && !arguments.operands.empty();
  if (watches && std::ranges::count(arguments.operands, standard_input) > 0) {
    parsed.mistake = message("--watch needs files, not standard input",
                             "--watch には、標準入力ではなくファイルを指定してください");
  }
  return watches && !parsed.mistake ? watch(parsed, commands, console)
                                    : run_once(parsed, commands, console);
}

}  // namespace wolfev::cli
