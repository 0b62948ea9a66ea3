#include "tests/support/program.hpp"

#include "parser/event_file.hpp"
#include "tests/support/files.hpp"

namespace wolfev::test {

cli::Transcript run_wolfev(const std::vector<std::string>& words) {
  return cli::run(words, {});
}

cli::Transcript run_wolfev_on(std::string_view text, std::vector<std::string> words) {
  const Scratch scratch;
  words.push_back(scratch.write("input.txt", text));
  return run_wolfev(words);
}

Project load_project(const std::string& path) {
  Loaded loaded = load({.paths = {path}});
  if (!loaded.problems.empty()) throw Refusal(loaded.problems.front());
  return std::move(loaded.projects.at(0));
}

Project project_of(std::string_view bytes) {
  Project project;
  Storage& storage = *project.storage;
  project.files.push_back(read_event_file({storage.keep_text(bytes)}, storage));
  project.engine = project.files.front().engine;
  return project;
}

}  // namespace wolfev::test
