#pragma once

#include <string>
#include <vector>

#include "model/message.hpp"
#include "model/project.hpp"

namespace wolfev {

/// When an event starts, and what it takes and returns: a line for each that is not the default.
/// Not yet safe for a terminal.
std::vector<std::string> event_settings(const Project& project, const ScriptRef& script,
                                        Language language);

}  // namespace wolfev
