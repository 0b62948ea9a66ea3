#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <set>
#include <string_view>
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
  /// The game's own folder, or else the one that the file is in.
  std::optional<std::filesystem::path> folder;
  /// The files below are text exports.
  bool is_export = false;
  std::optional<std::filesystem::path> surrounding_events;
  std::array<DatabaseFiles, database_kinds.size()> databases;
  std::optional<std::filesystem::path> settings;
  /// In UTF-8, if `events` only names a text that is in no file.
  std::optional<std::string_view> text;
};

class Folder;

/// Whether this is a game's own folder or its `Data`, encrypted or not. No folder below is opened.
bool looks_like_game(const std::filesystem::path& folder);

/// Gathers the projects at the paths that it is given. Maps of one game that are named one after
/// another make one project, so that the game around them is read once.
class ProjectFinder {
 public:
  /// A game, from any of its usual roots; a lone file; or, in any other folder, each game and
  /// event file below it. Throws `Refusal` if a folder cannot be read or holds none.
  void add(const std::filesystem::path& path);
  /// The text must outlive the finder.
  void add_text(std::string_view name, std::string_view text);

  const std::vector<ProjectFiles>& projects() const { return projects_; }

 private:
  void add_folder(const Folder& folder);
  void add_file(const std::filesystem::path& path);
  /// False for what has been given already.
  bool is_new(const std::filesystem::path& path);

  std::set<std::filesystem::path> seen_;
  std::vector<ProjectFiles> projects_;
  std::size_t files_found_ = 0;
  /// The folder of the maps in the last project, if it is made of lone maps.
  std::optional<std::filesystem::path> map_folder_;
};

}  // namespace wolfev
