#pragma once

#include <filesystem>
#include <string>

#include "analyzer/lint_settings.hpp"

namespace wolfev {

/// Where a game keeps its settings: `wolfev.toml` in its own folder.
std::filesystem::path settings_path(const std::filesystem::path& game_folder);

/// Throws `Refusal` for a key or value that it does not know, with the place and a suggestion.
LintSettings read_settings(const std::filesystem::path& path);

/// For each `[ignore]` entry that names nothing in the project.
void warn_of_idle_entries(const LintSettings& settings, const std::filesystem::path& path,
                          const Project& project, std::vector<Diagnostic>& warnings);

}  // namespace wolfev
