#include "parser/project.hpp"

#include <algorithm>
#include <utility>

#include "model/ascii.hpp"
#include "parser/binary/database.hpp"
#include "parser/binary/game_settings.hpp"
#include "parser/event_file.hpp"
#include "parser/files.hpp"
#include "parser/text/database_export.hpp"

namespace wolfev {
namespace {

namespace fs = std::filesystem;

class ProjectReader {
 public:
  ProjectReader(const ProjectFiles& files, Encoding text_encoding)
      : files_(files), text_encoding_(files.text ? Encoding::utf8 : text_encoding) {}

  Project read(std::vector<Diagnostic>& problems) && {
    project_.folder = utf8_of(files_.folder.value_or(fs::path()));
    const std::size_t earlier_problems = problems.size();
    for (const fs::path& path : files_.events) {
      attempt(path, problems,
              [&](std::string_view bytes) { project_.files.push_back(read_events(path, bytes)); });
    }
    if (!project_.files.empty()) {
      project_.engine = std::ranges::max_element(project_.files, {}, &EventFile::engine)->engine;
    }

    // The game around a lone file only lends names, so its faults are not the user's question.
    std::vector<Diagnostic> unasked;
    read_data(files_.is_game ? problems : unasked);
    project_.whole = files_.is_game && problems.size() == earlier_problems;
    return std::move(project_);
  }

 private:
  Storage& storage() const { return *project_.storage; }

  void attempt(const std::optional<fs::path>& path, std::vector<Diagnostic>& problems, auto read) {
    if (!path) return;
    try {
      read(files_.text ? storage().keep_text(*files_.text) : read_bytes(*path, storage()));
    } catch (Refusal& refusal) {
      refusal.diagnostic.file = utf8_of(*path);
      problems.push_back(std::move(refusal.diagnostic));
    }
  }

  std::string_view to_text(std::string_view bytes) const {
    return to_utf8(bytes, text_encoding_, storage());
  }

  EventFile read_events(const fs::path& path, std::string_view bytes) const {
    const std::string extension = to_lower(utf8_of(path.extension()));
    EventFile file = read_event_file({bytes, extension, text_encoding_}, storage());
    file.path = utf8_of(path);
    return file;
  }

  void read_data(std::vector<Diagnostic>& problems) {
    attempt(files_.surrounding_events, problems, [&](std::string_view bytes) {
      project_.surrounding_events = read_events(*files_.surrounding_events, bytes);
      project_.engine = std::max(project_.engine, project_.surrounding_events->engine);
    });
    attempt(files_.settings, problems, [&](std::string_view bytes) {
      project_.settings = files_.is_export ? text::read_settings_export(to_text(bytes), storage())
                                           : binary::read_game_settings(bytes, storage());
    });
    for (const DatabaseKind kind : database_kinds) {
      const DatabaseFiles& paths = files_.databases[static_cast<std::size_t>(kind)];
      Database& database = project_.databases[kind];
      // A `.project` file does not state its encoding, and its `.dat` may be missing.
      database.encoding = project_.engine == Engine::v2 ? Encoding::cp932 : Encoding::utf8;
      attempt(paths.values, problems, [&](std::string_view bytes) {
        database = files_.is_export ? text::read_database_export(to_text(bytes), storage())
                                    : binary::read_database_values(bytes, storage());
      });
      // Protection covers the `.project` file too, but only the `.dat` shows it.
      if (paths.values && database.types.empty()) continue;
      attempt(paths.names, problems, [&](std::string_view bytes) {
        binary::read_database_names(bytes, storage(), database);
      });
    }
  }

  const ProjectFiles& files_;
  Encoding text_encoding_;
  Project project_;
};

}  // namespace

Project read_project(const ProjectFiles& files, Encoding text_encoding,
                     std::vector<Diagnostic>& problems) {
  return ProjectReader(files, text_encoding).read(problems);
}

}  // namespace wolfev
