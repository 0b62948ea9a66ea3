#include "driver/cpp.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "codegen/cpp/convert.hpp"
#include "driver/output.hpp"
#include "driver/profile_file.hpp"
#include "model/ascii.hpp"
#include "parser/files.hpp"

namespace wolfev {
namespace {

namespace fs = std::filesystem;

bool names_one_file(const fs::path& path) {
  constexpr std::array<std::string_view, 5> extensions{".cpp", ".cc", ".cxx", ".hpp", ".h"};
  std::error_code ignored;
  if (fs::exists(path, ignored)) return !fs::is_directory(path, ignored);
  return std::ranges::count(extensions, to_lower(utf8_of(path.extension()))) > 0;
}

bool is_conversion(std::string_view text) {
  return text.substr(0, text.find_first_of("\r\n")).ends_with(cpp::banner);
}

/// Whether it is the game's folder, or one in it that holds events.
bool is_games_own(const fs::path& folder, const Project& game) {
  const auto holds = [](const fs::path& outer, const fs::path& inner) {
    std::error_code error;
    const fs::path way = fs::relative(inner, outer, error);
    return !way.empty() && *way.begin() != "..";
  };
  return holds(path_from_utf8(game.folder), folder) &&
         std::ranges::any_of(game.files, [&](const EventFile& file) {
           return holds(folder, path_from_utf8(file.path));
         });
}

/// What an earlier conversion wrote there, and this one has not.
void remove_stale_pieces(const fs::path& folder, const std::vector<cpp::SourceFile>& current) {
  std::vector<fs::path> stale;
  std::error_code ignored;
  for (const std::string within : {"", "runtime/"}) {
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / within, ignored)) {
      const std::string name = within + utf8_of(entry.path().filename());
      if (!entry.is_regular_file(ignored) || !name.ends_with("pp") ||
          std::ranges::count(current, name, &cpp::SourceFile::name) > 0)
        continue;
      Storage storage;
      if (cpp::is_optional_piece({name, std::string(read_bytes(entry.path(), storage))}))
        stale.push_back(entry.path());
    }
  }
  for (const fs::path& path : stale) fs::remove(path, ignored);
}

}  // namespace

Outcome convert_to_cpp(const Input& input, const CppOptions& options) {
  Project project = load_one(input);
  // The converted program holds what was given, and nothing else.
  const bool is_game = std::exchange(project.whole, true);
  Outcome outcome;
  const CostProfile profile = profile_for(project, outcome.warnings);
  cpp::Conversion what{.counts_commands = options.counts_commands};
  if (options.with_main || options.call.event) {
    const Invocation invocation = invocation_for(project, options.call);
    if (options.call.event) what.event = invocation.event;
    if (options.with_main) what.main = invocation;
  }
  if (!options.output || options.output == standard_input) {
    outcome.output = cpp::convert_to_file(project, profile, what);
    outcome.kind = OutputKind::code;
    return outcome;
  }
  if (options.output->empty()) refuse(message("-o needs a path", "-o にはパスが必要です"));

  const fs::path place = path_from_utf8(*options.output);
  const bool is_file = names_one_file(place);
  if (!is_file && is_game && is_games_own(place, project)) {
    throw Refusal({.problem = message("this folder is the game's own",
                                      "このフォルダはゲーム自体のフォルダです"),
                   .advice = message("give -o a folder for the C++ alone",
                                     "-o には、C++ 専用のフォルダを指定してください"),
                   .file = *options.output});
  }
  const std::vector<cpp::SourceFile> sources =
      is_file ? std::vector<cpp::SourceFile>{{"", cpp::convert_to_file(project, profile, what)}}
              : cpp::convert_to_folder(project, profile, what);
  std::vector<OutputFile> files;
  for (const auto& [name, text] : sources) {
    files.push_back({is_file ? place : place / name, text});
    require_replaceable(files.back().path, is_conversion);
  }
  write_files(files);
  if (!is_file) remove_stale_pieces(place, sources);
  return outcome;
}

}  // namespace wolfev
