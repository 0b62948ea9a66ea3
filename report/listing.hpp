#pragma once

#include <string>

#include "model/project.hpp"
#include "report/terminal.hpp"

namespace wolfev {

/// Every event under its title, a line for each command. Lines are not numbered, so that inserting
/// one changes one line of a diff.
std::string render_listing(const Project& project, const Style& style);

}  // namespace wolfev
