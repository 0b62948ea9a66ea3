#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <string_view>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

#include "bench/inputs.hpp"
#include "bench/suites.hpp"
#include "driver/input.hpp"
#include "platform/desktop.hpp"

namespace {

using namespace wolfev;
namespace fs = std::filesystem;

struct Suite {
  std::string_view name;
  void (*run)(const bench::Setup&);
};

constexpr std::array suites{
    Suite{"games", bench::games},
    Suite{"commands", bench::other_commands},
    Suite{"text-export", bench::text_export},
    Suite{"start-up", bench::start_up},
    Suite{"growth", bench::growth},
    Suite{"running", bench::running},
    Suite{"frame-clock", bench::frame_clock},
};

int run(int argc, char** argv) {
  bench::Setup setup{.wolfev = WOLFEV_PROGRAM,
                     .self = argv[0],
                     .corpus = fs::path(WOLFEV_SOURCE_DIR).parent_path() / "shared/corpus",
                     .scratch = fs::path(WOLFEV_PROGRAM).parent_path() / "bench-inputs"};
  std::string peer;
  std::string inputs;
  std::vector<std::string> chosen;
  std::vector<std::string> names;
  names.reserve(suites.size());
  for (const Suite& suite : suites) names.emplace_back(suite.name);

  CLI::App app("Times wolfev as a process, and prints Markdown tables.");
  app.add_option("suite", chosen, "The suites to run (default: all)")->check(CLI::IsMember(names));
  app.add_option("--peer", peer, "A command that parses the Data folder appended to it");
  app.add_option("--corpus", setup.corpus, "A folder of games");
  app.add_option("--rounds", setup.rounds, "Runs of each command")->check(CLI::PositiveNumber);
  app.add_option("--unit-ns", setup.unit_ns, "One fast assignment in Game.exe on this machine");
  app.add_option("--write-inputs", inputs, "Only write the generated inputs to this folder")
      ->check(CLI::ExistingDirectory);
  CLI11_PARSE(app, argc, argv);
  if (!inputs.empty()) {
    bench::write_snippet(inputs);
    for (const bench::Axis& axis : bench::axes()) bench::write_events(inputs, axis, 10);
    return 0;
  }
  setup.peer = CLI::detail::split_up(peer);

  // The peer cannot open Japanese file names in the C locale.
  setenv("LC_ALL", "C.UTF-8", 1);
  fs::create_directories(setup.scratch);
  for (const Suite& suite : suites) {
    if (!chosen.empty() && std::ranges::find(chosen, suite.name) == chosen.end()) continue;
    fmt::print("\n## {}\n\n", suite.name);
    suite.run(setup);
    std::fflush(stdout);
  }
  fs::remove_all(setup.scratch);
  return 0;
}

}  // namespace

int main(int argc, char** argv) try {
  // Loading is timed as a process too, like the peer's parse.
  if (argc == 3 && std::string_view(argv[1]) == "--load") {
    platform::start();
    return load({.paths = {argv[2]}}).problems.empty() ? 0 : 2;
  }
  return run(argc, argv);
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench: %s\n", error.what());
  return 1;
}
