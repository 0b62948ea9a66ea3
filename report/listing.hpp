#pragma once

#include <string>

#include "model/project.hpp"
#include "report/terminal.hpp"
#include "report/wording/text.hpp"

namespace wolfev {

/// Every event under its title and settings, a line for each command; several files each get a
/// heading. Lines are not numbered, so that inserting one changes one line of a diff.
std::string render_listing(const Project& project, const Style& style,
                           wording::Length length = wording::Length::as_in_editor);

}  // namespace wolfev
