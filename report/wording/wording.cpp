#include "report/wording/wording.hpp"

#include <fmt/format.h>

namespace wolfev {

std::string Wording::sentence(const ScriptRef& script, Line line) const {
  const Command& command = script.script->commands[line];
  const Phrase name = name_of(command.code()).value_or(Phrase{"Unknown command", "不明なコマンド"});
  std::string text = fmt::format("■{} ({})", name.in(language_), fmt::join(command.ints(), ","));
  for (const std::string_view argument : command.strings()) {
    text += fmt::format(" \"{}\"", decode(argument, project_.files.front().encoding));
  }
  return text;
}

std::string indent_bars(int indent) {
  std::string bars;
  for (int level = 0; level < indent; ++level) bars += " |";
  return bars;
}

}  // namespace wolfev
