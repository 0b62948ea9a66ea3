#pragma once

#include <optional>
#include <span>
#include <string>

#include "cli/arguments.hpp"

namespace wolfev::cli {

struct Parsed {
  /// As much as could be read, so that even a mistake is reported in the language asked for.
  Arguments arguments;
  std::optional<Message> mistake;
};

Parsed parse(std::span<const std::string> given, std::span<const Command> commands);

}  // namespace wolfev::cli
