#include "codegen/cpp/convert.hpp"

#include <map>

#include "codegen/cpp/function.hpp"
#include "codegen/cpp/game_class.hpp"
#include "codegen/cpp/runtime_text.hpp"
#include "codegen/cpp/syntax.hpp"

namespace wolfev::cpp {
namespace {

constexpr std::string_view include_game = "#include \"game.hpp\"\n";
constexpr std::string_view namespace_start = "\nnamespace game {\n";
constexpr std::string_view namespace_end = "\n}  // namespace game\n";

/// A converted game, in pieces that go into one file or many.
struct Pieces {
  std::vector<RuntimeHeader> runtime;
  std::string pragmas;
  std::string game_class;
  std::string setup;
  /// Runs of functions, each under a file name of its own.
  std::vector<SourceFile> events;
  std::string main;
};

void add_definition(std::vector<SourceFile>& files, std::string_view owner, std::string text) {
  // Small enough to compile quickly, and large enough to be worth parsing the runtime for.
  constexpr std::size_t file_size = 400'000;
  if (files.empty() || !files.back().name.starts_with(owner) ||
      files.back().text.size() > file_size) {
    files.push_back({fmt::format("{}_{}.cpp", owner, files.size() + 1), std::move(text)});
  } else {
    files.back().text += text;
  }
}

Pieces pieces_of(const Project& project, const CostProfile& profile, const Conversion& what) {
  const ProjectFacts facts(project, profile);
  Program program(facts, what);
  for (auto& [event, function] : program.functions) convert(program, function);
  if (what.main) prepare_main(program, *what.main);

  Pieces pieces;
  for (auto& [event, function] : program.functions) {
    add_definition(pieces.events, program.data.events()[event].is_common() ? "common" : "maps",
                   definition_of(program, function));
    std::string().swap(function.body);
  }
  pieces.setup = setup_of(program);
  if (what.main) pieces.main = main_of(program, *what.main);
  pieces.game_class = class_of(program);
  pieces.runtime = runtime_headers(program.headers);
  if (program.is_recursive) {
    pieces.pragmas =
        "\n// Recursion that never ends is the engine's error, and is reported when it happens.\n"
        "#ifdef __GNUC__\n#pragma GCC diagnostic ignored \"-Winfinite-recursion\"\n#endif\n";
  }
  return pieces;
}

std::string in_namespace(std::string_view text) {
  return concatenated({namespace_start, text, namespace_end});
}

std::string cmake_lists(const std::vector<std::string>& sources, bool has_main) {
  return fmt::format(
      R"(# {}
cmake_minimum_required(VERSION 3.16)
project(game LANGUAGES CXX)

add_library(events STATIC
  {})
target_compile_features(events PUBLIC cxx_std_20)
target_compile_options(events PUBLIC $<$<CXX_COMPILER_ID:MSVC>:/utf-8>)
target_include_directories(events PUBLIC .)
{})",
      banner, joined(sources, "\n  "),
      has_main ? "\nadd_executable(game main.cpp)\ntarget_link_libraries(game PRIVATE events)\n"
               : "");
}

}  // namespace

std::string convert_to_file(const Project& project, const CostProfile& profile,
                            const Conversion& what) {
  const Pieces pieces = pieces_of(project, profile, what);
  const std::string top = fmt::format(
      "// {}\n// The engine's runtime comes first; the events are in `namespace game`.\n\n{}",
      banner, amalgamated(pieces.runtime));
  std::vector<std::string_view> parts{top, pieces.pragmas, namespace_start, pieces.game_class};
  for (const SourceFile& events : pieces.events) parts.emplace_back(events.text);
  parts.insert(parts.end(), {pieces.setup, namespace_end, pieces.main});
  return concatenated(parts);
}

std::vector<SourceFile> convert_to_folder(const Project& project, const CostProfile& profile,
                                          const Conversion& what) {
  const Pieces pieces = pieces_of(project, profile, what);
  std::vector<SourceFile> files;
  const auto add = [&](std::string name, std::string_view text) {
    files.push_back({std::move(name), fmt::format("// {}\n{}", banner, text)});
  };
  std::string includes;
  for (const auto& [name, text] : pieces.runtime) {
    add(fmt::format("runtime/{}.hpp", name), text);
    includes += fmt::format("#include \"{}\"\n", files.back().name);
  }
  add("game.hpp", "#pragma once\n\n" + includes + pieces.pragmas + in_namespace(pieces.game_class));

  const std::string include(include_game);
  std::vector<std::string> sources{"game.cpp"};
  add(sources.back(), include + in_namespace(pieces.setup));
  for (const SourceFile& events : pieces.events) {
    add(sources.emplace_back(events.name), include + in_namespace(events.text));
  }
  if (what.main) add("main.cpp", include + pieces.main);
  files.push_back({"CMakeLists.txt", cmake_lists(sources, what.main.has_value())});
  return files;
}

bool is_optional_piece(const SourceFile& file) {
  const std::string head = fmt::format("// {}\n", banner);
  if (file.name.starts_with("runtime/"))
    return file.name.ends_with(".hpp") && file.text.starts_with(head);
  const bool has_its_name = file.name == "main.cpp" ||
                            (file.name.ends_with(".cpp") &&
                             (file.name.starts_with("common_") || file.name.starts_with("maps_")));
  return has_its_name && file.text.starts_with(head + std::string(include_game));
}

}  // namespace wolfev::cpp
