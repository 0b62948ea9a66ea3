#pragma once

#include "cli/arguments.hpp"
#include "cli/program.hpp"

// `--clipboard`, for every command alike. Both throw `Refusal`.

namespace wolfev::cli {

/// Puts the clipboard's text in the place of a PATH that was left out.
void paste(const Console& console, Arguments& arguments);

/// Moves the output to the clipboard if it is event code or C++.
void copy(const Console& console, const Arguments& arguments, Outcome& outcome);

}  // namespace wolfev::cli
