#include "driver/watch.hpp"

#include <utility>

#include "driver/profile_file.hpp"
#include "driver/settings_file.hpp"
#include "parser/files.hpp"
#include "parser/game_folder.hpp"

namespace wolfev {

namespace fs = std::filesystem;

Watcher::Stamps Watcher::look() const {
  Stamps stamps;
  const auto stamp = [&](const std::optional<fs::path>& path) {
    std::error_code missing;
    if (path)
      stamps.emplace_back(*path, fs::last_write_time(*path, missing),
                          fs::file_size(*path, missing));
  };
  ProjectFinder finder;
  for (const std::string& path : input_.paths) {
    try {
      finder.add(path_from_utf8(path));
    } catch (const Refusal&) {
      stamp(path_from_utf8(path));
    }
  }
  for (const ProjectFiles& files : finder.projects()) {
    for (const fs::path& path : files.events) stamp(path);
    for (const DatabaseFiles& database : files.databases) {
      stamp(database.values);
      stamp(database.names);
    }
    stamp(files.surrounding_events);
    stamp(files.settings);
    stamp(settings_path(files.folder.value_or(fs::path())));
    stamp(profile_path(files.folder.value_or(fs::path())));
  }
  return stamps;
}

bool Watcher::wait_for_change(const std::function<bool()>& pause) {
  for (bool changed = false; pause();) {
    Stamps now = look();
    if (now == seen_ && changed) return true;
    changed |= now != seen_;
    seen_ = std::move(now);
  }
  return false;
}

}  // namespace wolfev
