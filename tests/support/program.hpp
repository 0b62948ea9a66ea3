#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/program.hpp"
#include "driver/input.hpp"

namespace wolfev::test {

/// Runs a command line as a user with English settings would, with its output piped.
cli::Transcript run_wolfev(const std::vector<std::string>& words);

/// The same, with a file that holds `text` as the last argument.
cli::Transcript run_wolfev_on(std::string_view text, std::vector<std::string> words);

/// The one project at a path. Throws if any of it is refused.
Project load_project(const std::string& path);

/// A project of the events in a text or in a binary file's bytes. Throws `Refusal`.
Project project_of(std::string_view bytes);

}  // namespace wolfev::test
