#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "driver/outcome.hpp"
#include "model/message.hpp"

namespace wolfev::cli {

class Arguments;

struct Option {
  /// With its dashes, and a short form first if it has one: `-o,--output`.
  std::string_view names;
  /// What follows it: a placeholder such as `NAME`, or choices such as `text|json`, the default
  /// first. Empty for a switch.
  std::string_view value;
  Phrase help;

  std::string_view name() const { return names.substr(names.rfind(',') + 1); }
};

enum class Arity : std::uint8_t { none, optional, one, one_or_two, one_or_more };

/// A subcommand, described once for the parser and for the help in both languages.
struct Command {
  std::string_view name;
  /// The placeholder for what it takes, such as `PATH`.
  std::string_view operand;
  Arity arity = Arity::one;
  Phrase summary;
  /// Whole command lines, one a line.
  std::string_view examples;
  std::vector<Option> options;
  Outcome (*run)(const Arguments&) = nullptr;
};

std::vector<Command> all_commands();

/// The options that every command takes.
std::span<const Option> global_options();

}  // namespace wolfev::cli
