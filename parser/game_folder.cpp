#include "parser/game_folder.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "model/ascii.hpp"
#include "model/diagnostic.hpp"
#include "parser/files.hpp"

namespace wolfev {
namespace {

namespace fs = std::filesystem;

// Names are compared in lower case throughout: the editor and Windows ignore case.
constexpr std::string_view basic_data = "basicdata";
constexpr std::string_view export_suffix = ".auto.txt";
constexpr std::array<std::string_view, database_kinds.size()> database_names{
    "cdatabase", "sysdatabase", "database"};

struct Entry {
  std::string name;
  fs::path path;
  bool is_folder;
};

bool is_backup_or_hidden(const Entry& entry) {
  const std::string& name = entry.name;
  if (name.starts_with('.') || name == "__macosx") return true;
  return entry.is_folder && (name.find("backup") != std::string::npos ||
                             name.find("バックアップ") != std::string::npos);
}

/// What a folder holds, by name.
class Folder {
 public:
  explicit Folder(const fs::path& path) {
    std::error_code error;
    for (fs::directory_iterator item(path.empty() ? "." : path, error), end; !error && item != end;
         item.increment(error)) {
      const fs::path name = item->path().filename();
      std::error_code broken_link;
      Entry entry{to_lower(utf8_of(name)), path / name, item->is_directory(broken_link)};
      if (!is_backup_or_hidden(entry)) entries_.push_back(std::move(entry));
    }
    if (error) {
      throw Refusal({message("the folder cannot be read: {}", "フォルダを読み込めません: {}",
                             error.message()),
                     message("check that you may read it", "読み取り権限があるか確認してください"),
                     {},
                     utf8_of(path)});
    }
    std::ranges::sort(entries_, [](const Entry& left, const Entry& right) {
      return std::tie(left.name, left.path) < std::tie(right.name, right.path);
    });
  }

  const std::vector<Entry>& entries() const { return entries_; }

  std::optional<fs::path> find(std::string_view name, bool folder = false) const {
    const auto found = std::ranges::lower_bound(entries_, name, {}, &Entry::name);
    if (found == entries_.end() || found->name != name || found->is_folder != folder) return {};
    return found->path;
  }
  std::optional<fs::path> find_folder(std::string_view name) const { return find(name, true); }

  /// The plain file, or else its encrypted form.
  std::optional<fs::path> find_or_encrypted(const std::string& name) const {
    const std::optional<fs::path> plain = find(name);
    return plain ? plain : find(name + ".wolfx");
  }

  /// Whether `entry` is the encrypted form of something that is not here in plain form.
  bool hides(const Entry& entry, std::string_view plain_suffix, std::string_view suffix) const {
    const std::string_view name = entry.name;
    if (!name.ends_with(suffix)) return false;
    const std::string_view plain = name.substr(0, name.size() - suffix.size());
    return plain.ends_with(plain_suffix) && !find(plain) && !find_folder(plain);
  }

 private:
  std::vector<Entry> entries_;
};

/// Links are not followed downward: one could lead back up.
bool can_descend(const Entry& entry) {
  std::error_code error;
  return entry.is_folder && !fs::is_symlink(entry.path, error);
}

std::string name_of(const fs::path& path) {
  return to_lower(utf8_of(path.filename()));
}

void add_maps(const Folder& folder, bool is_export, std::vector<fs::path>& maps) {
  for (const Entry& entry : folder.entries()) {
    if (entry.is_folder) {
      // A BasicData folder further down belongs to another copy of the game.
      if (!can_descend(entry) && entry.name != "mapdata") continue;
      if (const Folder inner(entry.path); !inner.find_folder(basic_data)) {
        add_maps(inner, is_export, maps);
      }
    } else if (entry.name.ends_with(is_export ? ".mps.auto.txt" : ".mps") ||
               folder.hides(entry, ".mps", ".wolfx") || folder.hides(entry, "mapdata", ".wolf")) {
      maps.push_back(entry.path);
    }
  }
}

/// The files of a BasicData folder, if it holds common events.
std::optional<ProjectFiles> basic_files(const fs::path& path) {
  const Folder basic(path);
  ProjectFiles game{.surrounding_events = basic.find_or_encrypted("commonevent.dat")};
  game.is_export = !game.surrounding_events;
  const std::string suffix(game.is_export ? export_suffix : "");
  if (game.is_export) game.surrounding_events = basic.find("commonevent.dat" + suffix);
  if (!game.surrounding_events) return std::nullopt;

  game.settings = basic.find("game.dat" + suffix);
  for (std::size_t i = 0; i < database_names.size(); ++i) {
    const std::string name(database_names[i]);
    game.databases[i] = game.is_export ? DatabaseFiles{basic.find(name + suffix)}
                                       : DatabaseFiles{basic.find_or_encrypted(name + ".dat"),
                                                       basic.find(name + ".project")};
  }
  return game;
}

std::optional<ProjectFiles> basic_files_in(const Folder& data) {
  const std::optional<fs::path> basic = data.find_folder(basic_data);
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
    const std::optional<fs::path> data = folder.find_folder(name);
    if (std::optional<ProjectFiles> game = data ? game_in_data(Folder(*data)) : std::nullopt) {
      return game;
    }
  }
  return std::nullopt;
}

fs::path parent_of(const fs::path& folder) {
  return (folder / "..").lexically_normal();
}

/// One file, with the names and settings of the game that it lies in.
ProjectFiles lone_file(const fs::path& path) {
  const std::string name = name_of(path);
  const bool is_map = name.ends_with(".mps") || name.ends_with(".mps.auto.txt");
  std::optional<ProjectFiles> around;
  try {
    if (name == "commonevent.dat" || name == "commonevent.dat.auto.txt") {
      around = basic_files(path.parent_path());
      if (around) around->surrounding_events.reset();
    }
    // Maps lie in the data folder or a few folders below it.
    fs::path folder = path.parent_path();
    for (int depth = 0; is_map && !around && depth < 4; ++depth, folder = parent_of(folder)) {
      around = basic_files_in(Folder(folder));
    }
  } catch (const Refusal&) {
    around.reset();
  }
  ProjectFiles project = around.value_or(ProjectFiles());
  project.events = {path};
  return project;
}

bool is_event_file(const Folder& folder, const Entry& entry) {
  const std::string& name = entry.name;
  const bool common = name.starts_with("commonevent");
  if (name.ends_with(export_suffix)) {
    const std::string_view binary =
        std::string_view(name).substr(0, name.size() - export_suffix.size());
    return (common || binary.ends_with(".mps")) && !folder.find(binary);
  }
  return name.ends_with(".mps") || name.ends_with(".common") ||
         (common && name.ends_with(".dat")) || folder.hides(entry, "data", ".wolf");
}

void add_projects(const Folder& folder, std::vector<ProjectFiles>& projects) {
  if (std::optional<ProjectFiles> game = game_at(folder)) {
    projects.push_back(std::move(*game));
    return;
  }
  for (const Entry& entry : folder.entries()) {
    if (can_descend(entry)) {
      add_projects(Folder(entry.path), projects);
    } else if (!entry.is_folder && is_event_file(folder, entry)) {
      projects.push_back(lone_file(entry.path));
    } else if (entry.name.ends_with(".txt") || entry.name.ends_with(".md")) {
      projects.push_back({.events = {entry.path}, .may_be_unrelated = true});
    }
  }
}

}  // namespace

std::vector<ProjectFiles> find_projects(const fs::path& path) {
  std::error_code error;
  if (path == standard_input || !fs::is_directory(path, error)) return {lone_file(path)};

  const bool is_basic_data = name_of(fs::canonical(path, error)) == basic_data && basic_files(path);
  std::vector<ProjectFiles> projects;
  add_projects(Folder(is_basic_data ? parent_of(path) : path), projects);
  return projects;
}

}  // namespace wolfev
