#include "cli/parse.hpp"

#include <vector>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace wolfev::cli {
namespace {

/// Values stay strings and extras are allowed, because CLI11 words its own errors only in English.
void declare(CLI::App& app, std::span<const Option> options) {
  app.set_help_flag();
  app.allow_extras();
  for (const Option& option : options) {
    const std::string names(option.names);
    if (option.value.empty()) {
      app.add_flag(names);
    } else {
      app.add_option(names)->take_all();
    }
  }
}

void collect(const CLI::App& app, std::span<const Option> options, Arguments& arguments) {
  for (const Option& option : options) {
    const CLI::Option* found = app.get_option(std::string(option.name()));
    if (found->count() > 0) arguments.options.push_back({&option, found->results()});
  }
}

std::optional<Message> take_operands(const std::vector<std::string>& rest, Arguments& arguments) {
  bool options_ended = false;
  for (const std::string& word : rest) {
    if (!options_ended && word == "--") {
      options_ended = true;
    } else if (!options_ended && word.size() > 1 && word.starts_with('-')) {
      return message("there is no option `{}`", "`{}` というオプションはありません", word);
    } else if (arguments.command == nullptr) {
      return message("there is no command `{}`", "`{}` というコマンドはありません", word);
    } else {
      arguments.operands.push_back(word);
    }
  }
  return std::nullopt;
}

}  // namespace

Parsed parse(std::span<const std::string> words, std::span<const Command> commands) {
  if (!words.empty() && words.front() == "help") {
    std::vector<std::string> asked(words.begin(), words.end());
    asked.front() = "--help";
    return parse(asked, commands);
  }
  CLI::App app;
  app.allow_windows_style_options(false)->require_subcommand(0, 1)->fallthrough();
  declare(app, global_options());
  for (const Command& command : commands) {
    // Only a command that is named can be chosen, and declaring one takes time.
    if (std::ranges::find(words, command.name) == words.end()) continue;
    declare(*app.add_subcommand(std::string(command.name)), command.options);
  }

  Parsed parsed;
  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::ParseError&) {
    parsed.mistake = message("`{}` needs a value", "`{}` には値が必要です", words.back());
  }

  Arguments& arguments = parsed.arguments;
  collect(app, global_options(), arguments);
  for (const CLI::App* chosen : app.get_subcommands()) {
    arguments.command = &*std::ranges::find(commands, chosen->get_name(), &Command::name);
    collect(*chosen, arguments.command->options, arguments);
  }
  if (!parsed.mistake) parsed.mistake = take_operands(app.remaining(true), arguments);
  return parsed;
}

}  // namespace wolfev::cli
