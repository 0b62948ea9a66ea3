#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <vector>

#include "model/database.hpp"

namespace wolfev {

struct DatabaseFiles {
  /// The `.dat` file, or the text export that holds everything.
  std::optional<std::filesystem::path> values;
  /// The `.project` file.
  std::optional<std::filesystem::path> names;
};

/// The files that make up one project, found but not yet read.
struct ProjectFiles {
  /// Common events first. An encrypted file is listed too, so that it is refused and not missed.
  std::vector<std::filesystem::path> events;
  /// `events` are a whole game. If not, the files below belong to the game around them.
  bool is_game = false;
  /// A text that merely lies in the folder, and counts only if it holds event code.
  bool may_be_unrelated = false;
  /// The files below are text exports.
  bool is_export = false;
  std::optional<std::filesystem::path> surrounding_events;
  std::array<DatabaseFiles, database_kinds.size()> databases;
  std::optional<std::filesystem::path> settings;
};

/// The projects at a path: a game, from any of its usual roots; a lone file; or, in any other
/// folder, each game and event file below it. Throws `Refusal` if a folder cannot be read.
std::vector<ProjectFiles> find_projects(const std::filesystem::path& path);

}  // namespace wolfev
