#include "parser/game_folder.hpp"

#include <string>
#include <string_view>
#include <utility>

#include "model/diagnostic.hpp"
#include "parser/files.hpp"
#include "parser/folder.hpp"
#include "parser/text/event_code.hpp"

namespace wolfev {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view basic_data = "basicdata";
constexpr std::string_view export_suffix = ".auto.txt";
constexpr std::array<std::string_view, database_kinds.size()> database_names{
    "cdatabase", "sysdatabase", "database"};

using Entry = Folder::Entry;

fs::path parent_of(const fs::path& folder) {
  return (folder / "..").lexically_normal();
}

std::optional<fs::path> plain_or_encrypted(const Folder& folder, const std::string& name) {
  const std::optional<fs::path> plain = folder.file(name);
  return plain ? plain : folder.file(name + ".wolfx");
}

/// Whether `entry` is the encrypted form of something that is not here in plain form.
bool hides(const Folder& folder, const Entry& entry, std::string_view plain_suffix,
           std::string_view suffix) {
  const std::string_view name = entry.name;
  if (!name.ends_with(suffix)) return false;
  const std::string_view plain = name.substr(0, name.size() - suffix.size());
  return plain.ends_with(plain_suffix) && !folder.file(plain) && !folder.folder(plain);
}

void add_maps(const Folder& folder, bool is_export, std::vector<fs::path>& maps) {
  for (const Entry& entry : folder.entries()) {
    if (entry.is_folder) {
      // A BasicData folder further down belongs to another copy of the game.
      if (!entry.can_descend() && entry.name != "mapdata") continue;
      if (const Folder inner(entry.path); !inner.folder(basic_data)) {
        add_maps(inner, is_export, maps);
      }
    } else if (entry.name.ends_with(is_export ? ".mps.auto.txt" : ".mps") ||
               hides(folder, entry, ".mps", ".wolfx") || hides(folder, entry, "mapdata", ".wolf")) {
      maps.push_back(entry.path);
    }
  }
}

/// The files of a BasicData folder, if it holds common events.
std::optional<ProjectFiles> basic_files(const fs::path& path) {
  const Folder basic(path);
  ProjectFiles game{.surrounding_events = plain_or_encrypted(basic, "commonevent.dat")};
  game.is_export = !game.surrounding_events;
  const std::string suffix(game.is_export ? export_suffix : "");
  if (game.is_export) game.surrounding_events = basic.file("commonevent.dat" + suffix);
  if (!game.surrounding_events) return std::nullopt;

  game.folder = parent_of(parent_of(path));
  game.settings = basic.file("game.dat" + suffix);
  for (std::size_t i = 0; i < database_names.size(); ++i) {
    const std::string name(database_names[i]);
    game.databases[i] = game.is_export ? DatabaseFiles{basic.file(name + suffix)}
                                       : DatabaseFiles{plain_or_encrypted(basic, name + ".dat"),
                                                       basic.file(name + ".project")};
  }
  return game;
}

std::optional<ProjectFiles> basic_files_in(const Folder& data) {
  const std::optional<fs::path> basic = data.folder(basic_data);
  return basic ? basic_files(*basic) : std::nullopt;
}

/// The game whose `Data` or `Data_AutoTXT` folder this is.
std::optional<ProjectFiles> game_in_data(const Folder& data) {
  std::optional<ProjectFiles> game = basic_files_in(data);
  if (!game) return std::nullopt;
  game->is_game = true;
  game->events.push_back(*std::exchange(game->surrounding_events, std::nullopt));
  add_maps(data, game->is_export, game->events);
  return game;
}

/// The binaries come first: they are what the game runs, and an export can be stale.
std::optional<ProjectFiles> game_at(const Folder& folder) {
  if (std::optional<ProjectFiles> game = game_in_data(folder)) return game;
  for (const std::string_view name : {"data", "data_autotxt"}) {
    const std::optional<fs::path> data = folder.folder(name);
    if (std::optional<ProjectFiles> game = data ? game_in_data(Folder(*data)) : std::nullopt) {
      return game;
    }
  }
  return std::nullopt;
}

/// The game that a file in this folder lies in. Maps can lie a few folders down.
ProjectFiles game_around(fs::path folder, bool is_map) try {
  std::optional<ProjectFiles> around = is_map ? std::nullopt : basic_files(folder);
  if (around) around->surrounding_events.reset();
  for (int depth = 0; is_map && !around && depth < 4; ++depth, folder = parent_of(folder)) {
    around = basic_files_in(Folder(folder));
  }
  return around.value_or(ProjectFiles());
} catch (const Refusal&) {
  return {};
}

bool is_event_file(const Folder& folder, const Entry& entry) {
  const std::string& name = entry.name;
  const bool common = name.starts_with("commonevent");
  if (name.ends_with(export_suffix)) {
    const std::string_view binary =
        std::string_view(name).substr(0, name.size() - export_suffix.size());
    return (common || binary.ends_with(".mps")) && !folder.file(binary);
  }
  return name.ends_with(".mps") || name.ends_with(".common") ||
         (common && name.ends_with(".dat")) || hides(folder, entry, "data", ".wolf");
}

/// In any encoding, so that a file in the wrong one is refused and not missed.
bool holds_event_code(const Entry& entry) try {
  const std::string& name = entry.name;
  if (name.ends_with(export_suffix) || !(name.ends_with(".txt") || name.ends_with(".md")))
    return false;
  Storage storage;
  std::string ascii(read_bytes(entry.path, storage));
  std::erase_if(ascii, [](char c) { return c == '\0' || static_cast<unsigned char>(c) > '~'; });
  return text::mentions_event_code(ascii);
} catch (const Refusal&) {
  return true;
}

/// A BasicData folder that is left over once no game was found around it.
bool lacks_common_events(const Entry& entry) {
  return entry.is_folder && entry.name == basic_data && Folder(entry.path).file("sysdatabase.dat");
}

}  // namespace

bool looks_like_game(const fs::path& folder) try {
  const Folder top(folder);
  return top.folder("data") || top.folder("data_autotxt") || top.folder(basic_data) ||
         top.file("data.wolf");
} catch (const Refusal&) {
  return false;
}

void ProjectFinder::add_text(std::string_view name, std::string_view text) {
  projects_.push_back({.events = {path_from_utf8(name)}, .text = text});
}

void ProjectFinder::add(const fs::path& path) {
  std::error_code error;
  if (path == standard_input || !fs::is_directory(path, error)) return add_file(path);

  const std::size_t before = files_found_;
  const bool is_basic_data =
      lower_case_name(fs::canonical(path, error)) == basic_data && basic_files(path);
  add_folder(Folder(is_basic_data ? parent_of(path) : path));
  if (files_found_ > before) return;
  throw Refusal({.problem = message("this folder holds no game and no event file",
                                    "このフォルダには、ゲームもイベントのファイルもありません"),
                 .advice = message("give the folder that holds Editor.exe and Data",
                                   "Editor.exe と Data があるフォルダを指定してください"),
                 .file = utf8_of(path)});
}

void ProjectFinder::add_folder(const Folder& folder) {
  if (std::optional<ProjectFiles> game = game_at(folder)) {
    if (is_new(game->events.front().parent_path())) projects_.push_back(std::move(*game));
    map_folder_.reset();
    return;
  }
  for (const Entry& entry : folder.entries()) {
    if (lacks_common_events(entry)) add_file(entry.path / "CommonEvent.dat");
    if (entry.can_descend() || (entry.is_folder && game_at(Folder(entry.path)))) {
      add_folder(Folder(entry.path));
    } else if (!entry.is_folder && (is_event_file(folder, entry) || holds_event_code(entry))) {
      add_file(entry.path);
    }
  }
}

void ProjectFinder::add_file(const fs::path& path) {
  if (!is_new(path)) return;
  const std::string name = lower_case_name(path);
  const fs::path folder = path.parent_path();
  const bool is_map = name.ends_with(".mps") || name.ends_with(".mps.auto.txt");
  if (!is_map || map_folder_ != folder) {
    const bool is_common = name == "commonevent.dat" || name == "commonevent.dat.auto.txt";
    projects_.push_back(is_map || is_common ? game_around(folder, is_map) : ProjectFiles());
  }
  projects_.back().events.push_back(path);
  if (!projects_.back().folder) projects_.back().folder = folder;
  map_folder_ = is_map ? std::optional(folder) : std::nullopt;
}

bool ProjectFinder::is_new(const fs::path& path) {
  ++files_found_;
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  return seen_.insert(error ? path : real).second;
}

}  // namespace wolfev
