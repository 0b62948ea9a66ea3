#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "analyzer/cost_profile.hpp"
#include "model/diagnostic.hpp"
#include "model/project.hpp"

namespace wolfev {

/// The profile that `calibrate` left beside the game, or else the built-in one for its engine. One
/// that was measured on another engine is passed over. Throws `Refusal` if the file is damaged.
CostProfile profile_for(const Project& project);
/// The same, with a warning where a profile is passed over.
CostProfile profile_for(const Project& project, std::vector<Diagnostic>& warnings);

std::filesystem::path profile_path(const std::filesystem::path& game_folder);

/// `Game.exe` or `GamePro.exe`, in any letter case, if the folder has one.
std::optional<std::filesystem::path> find_game_exe(const std::filesystem::path& game_folder);

/// The file's text, for a profile that was measured on that program.
std::string profile_text(const CostProfile& profile, Engine engine,
                         const std::filesystem::path& game_exe);
bool is_profile_text(std::string_view text);

}  // namespace wolfev
