#pragma once

#include <span>
#include <string>

#include "cli/command.hpp"

namespace wolfev::cli {

std::string version();
std::string overview(std::span<const Command> commands, Language language);
std::string help_for(const Command& command, Language language);

}  // namespace wolfev::cli
