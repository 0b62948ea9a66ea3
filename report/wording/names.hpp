#pragma once

#include <cstdint>
#include <string>

#include "model/message.hpp"
#include "model/project.hpp"

namespace wolfev {

/// An address as the editor spells it within a script, with its name where the project has one:
/// `CSelf10[人数]`, `V2-6[鍵]`. Any other number is given in digits. Not yet safe for a terminal.
std::string spell_variable(std::int32_t address, const Project& project, const ScriptRef& script,
                           Language language);

}  // namespace wolfev
