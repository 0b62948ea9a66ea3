#include "cli/parse.hpp"

#include <algorithm>
#include <vector>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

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

/// CLI11 is given a command of two words as one.
std::string key_of(std::string_view name) {
  std::string key(name);
  std::ranges::replace(key, ' ', '.');
  return key;
}

std::vector<std::string> with_names_joined(std::span<const std::string> given,
                                           std::span<const Command> commands) {
  std::vector<std::string> words(given.begin(), given.end());
  const auto is_name = [&](const std::string& name) {
    return std::ranges::count(commands, name, &Command::name) > 0;
  };
  for (auto word = words.begin(); word != words.end() && !is_name(*word); ++word) {
    if (word + 1 == words.end() || !is_name(*word + ' ' + word[1])) continue;
    *word = key_of(*word + ' ' + word[1]);
    words.erase(word + 1);
    break;
  }
  return words;
}

Message no_such_command(const std::string& word, std::span<const Command> commands) {
  std::vector<std::string_view> endings;
  for (const Command& command : commands) {
    if (command.name.starts_with(word + ' '))
      endings.push_back(command.name.substr(word.size() + 1));
  }
  if (endings.empty())
    return message("there is no command `{}`", "`{}` というコマンドはありません", word);
  return message("`{}` must be followed by one of: {}", "`{}` の後には、{} のどれかが必要です",
                 word, fmt::to_string(fmt::join(endings, ", ")));
}

std::optional<Message> take_operands(const std::vector<std::string>& rest,
                                     std::span<const Command> commands, Arguments& arguments) {
  bool options_ended = false;
  for (const std::string& word : rest) {
    if (!options_ended && word == "--") {
      options_ended = true;
    } else if (!options_ended && word.size() > 1 && word.starts_with('-')) {
      return message("there is no option `{}`", "`{}` というオプションはありません", word);
    } else if (arguments.command == nullptr) {
      return no_such_command(word, commands);
    } else {
      arguments.operands.push_back(word);
    }
  }
  return std::nullopt;
}

}  // namespace

Parsed parse(std::span<const std::string> given, std::span<const Command> commands) {
  std::vector<std::string> words = with_names_joined(given, commands);
  if (!words.empty() && words.front() == "help") words.front() = "--help";
  CLI::App app;
  app.allow_windows_style_options(false)->require_subcommand(0, 1)->fallthrough();
  declare(app, global_options());
  for (const Command& command : commands) {
    // Only a command that is named can be chosen, and declaring one takes time.
    if (std::ranges::find(words, key_of(command.name)) == words.end()) continue;
    declare(*app.add_subcommand(key_of(command.name)), command.options);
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
    arguments.command = &*std::ranges::find(
        commands, chosen->get_name(), [](const Command& command) { return key_of(command.name); });
    collect(*chosen, arguments.command->options, arguments);
  }
  if (!parsed.mistake) parsed.mistake = take_operands(app.remaining(true), commands, arguments);
  return parsed;
}

}  // namespace wolfev::cli
