#include "driver/calibrate/game_copy.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <utility>

#include "driver/output.hpp"
#include "model/system_table.hpp"
#include "parser/binary/database.hpp"
#include "parser/event_file.hpp"
#include "parser/files.hpp"
#include "parser/folder.hpp"

namespace wolfev::calibration {
namespace {

namespace fs = std::filesystem;

/// In a window, drawn without a graphics card, and silent.
constexpr std::string_view quiet_settings =
    "Start=0\r\nSoftModeFlag=1\r\nWindowModeFlag=1\r\nSEandBGM=0\r\nFrameSkip=0\r\n";

/// What a start can need. Archives and encrypted files are not among them: the engine would take
/// the game's own events from those.
bool is_needed(const Folder::Entry& file) {
  constexpr std::array<std::string_view, 10> kinds{".dat", ".project", ".png", ".jpg", ".jpeg",
                                                   ".bmp", ".ttf",     ".ttc", ".otf", ".dll"};
  return file.name != "commonevent.dat" && std::ranges::any_of(kinds, [&](std::string_view kind) {
           return file.name.ends_with(kind);
         });
}

void copy_needed(const fs::path& from, const fs::path& to, bool is_top) {
  fs::create_directories(to);
  const Folder folder(from);
  for (const Folder::Entry& entry : folder.entries()) {
    const fs::path copy = to / entry.path.filename();
    if (!entry.is_folder) {
      if (is_needed(entry)) fs::copy_file(entry.path, copy);
    } else if (is_top ? entry.name == "data" : entry.can_descend()) {
      copy_needed(entry.path, copy, false);
    }
  }
}

/// The engine loads a map's music even with the sound off, and stops if the file is missing.
void silence_maps(const fs::path& basic_data) {
  const std::optional<fs::path> path = Folder(basic_data).file("sysdatabase.dat");
  if (!path) return;
  Storage storage;
  const std::string_view original = read_bytes(*path, storage);
  Database system = binary::read_database_values(original, storage);
  if (system.types.empty()) return;
  // A map's first two numbers are its BGM and its BGS.
  constexpr std::size_t sounds = 2;
  constexpr std::int32_t none = -1;
  DatabaseType& maps = system.types[static_cast<std::size_t>(SystemTable::maps)];
  for (std::size_t k = 0; k < maps.numbers.size(); ++k) {
    if (k % maps.numbers_per_record < sounds) maps.numbers[k] = none;
  }
  write_files({{*path, binary::write_database_values(system, original)}});
}

}  // namespace

GameCopy::TemporaryFolder::TemporaryFolder() {
  std::random_device random;
  do {
    path =
        fs::absolute(fs::temp_directory_path()) / fmt::format("wolfev-calibrate-{:08x}", random());
  } while (!fs::create_directory(path));
  fs::permissions(path, fs::perms::owner_all);
}

GameCopy::TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

GameCopy::GameCopy(const Project& game, fs::path program)
    : game_(game), program_(std::move(program)) {
  copy_needed(path_from_utf8(game.folder) / ".", folder_.path, true);
  write_files({{folder_.path / "Game.ini", quiet_settings}});
  silence_maps(place_of(*game.common_file()).parent_path());
  for (EventFile file : game.files) {
    if (!file.map) continue;
    file.map->events.clear();
    write(file);
  }
}

fs::path GameCopy::prepare(std::vector<CommonEvent> events) {
  const EventFile& own = *game_.common_file();
  // Editors before 2.00 leave no room for a result.
  const bool stores_results = own.common_events.empty() || own.common_events.front().result.stored;
  for (CommonEvent& event : events) event.result.stored = stores_results;
  write({own.path, own.format, own.layout, own.encoding, own.engine, std::move(events)});

  // A file that is there already would not be noticed when the engine writes it.
  const Folder top(folder_.path);
  for (const Folder::Entry& entry : top.entries()) {
    if (entry.name.ends_with(".txt")) fs::remove(entry.path);
  }
  // The last copy is kept, so that the new one cannot get its pages.
  const fs::path program = folder_.path / program_.filename();
  if (launches_++ > 0) fs::rename(program, folder_.path / fmt::format("used-{}", launches_));
  fs::copy_file(program_, program);
  return program;
}

fs::path GameCopy::place_of(const EventFile& file) const {
  const fs::path place =
      fs::absolute(path_from_utf8(file.path))
          .lexically_normal()
          .lexically_relative(fs::absolute(path_from_utf8(game_.folder) / ".").lexically_normal());
  if (place.empty() || *place.begin() == "..")
    throw fs::filesystem_error("outside the game", path_from_utf8(file.path),
                               std::make_error_code(std::errc::invalid_argument));
  return folder_.path / place;
}

void GameCopy::write(const EventFile& file) const {
  write_files({{place_of(file), write_event_file(file)}});
}

}  // namespace wolfev::calibration
