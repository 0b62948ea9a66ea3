#include <chrono>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <random>
#include <stdexcept>
#include <thread>

#include <fmt/core.h>

#include "bench/suites.hpp"
#include "runtime/frame_clock.hpp"

namespace wolfev::bench {
namespace {

/// Of one call: the difference between many calls and one, so that start-up does not count.
double microseconds_per_call(CommandLine command, double calls, int rounds) {
  const auto with = [&](long count) {
    CommandLine repeated = command;
    repeated.insert(repeated.end(), {"--repeat", std::to_string(count)});
    return repeated;
  };
  const long count = std::lround(calls);
  const std::vector<Usage> usage = measure({with(count + 1), with(1)}, rounds);
  return (checked(usage[0]).cpu_ms - usage[1].cpu_ms) * 1000 / static_cast<double>(count);
}

}  // namespace

void running(const Setup& setup) {
  // Enough work for some tens of milliseconds.
  constexpr double interpreted_units = 3e7;
  constexpr double compiled_units = 2e8;
  const std::filesystem::path cases =
      std::filesystem::path(WOLFEV_SOURCE_DIR) / "tests/timing-cases";
  const std::string program = (setup.scratch / "converted").string();

  fmt::print(
      "| Case | Game.exe, µs | `run`, µs | `cpp`, µs | `run`, × Game.exe | `cpp`, × `run` |\n"
      "|---|--:|--:|--:|--:|--:|\n");
  std::ifstream table(cases / "times.tsv");
  std::string name;
  std::getline(table, name);
  double count = 0;
  double run_logs = 0;
  double cpp_logs = 0;
  for (double units = 0, spread = 0; table >> name >> units >> spread; ++count) {
    const std::string file = (cases / (name + ".txt")).string();
    const std::string build =
        fmt::format("'{}' cpp '{}' --engine 2 --main | g++ -std=c++20 -O2 -x c++ - -o '{}'",
                    setup.wolfev, file, program);
    // NOLINTNEXTLINE(bugprone-command-processor): it is a pipeline.
    if (std::system(build.c_str()) != 0) throw std::runtime_error("cannot compile " + name);
    const double engine = units * setup.unit_ns / 1000;
    const double run = microseconds_per_call({setup.wolfev, "run", file, "--engine", "2"},
                                             interpreted_units / units, setup.rounds);
    const double compiled = microseconds_per_call({program}, compiled_units / units, setup.rounds);
    run_logs += std::log(engine / run);
    cpp_logs += std::log(run / compiled);
    fmt::print("| {} | {:.0f} | {:.1f} | {:.2f} | {:.0f} | {:.1f} |\n", name, engine, run, compiled,
               engine / run, run / compiled);
    std::fflush(stdout);
  }
  fmt::print("| Geometric mean | | | | {:.0f} | {:.1f} |\n", std::exp(run_logs / count),
             std::exp(cpp_logs / count));
}

void frame_clock(const Setup& /*setup*/) {
  using std::chrono::steady_clock;
  constexpr int frames = 600;
  std::mt19937 random(1);
  const auto start = steady_clock::now();
  wolf::FrameClock clock;
  for (int frame = 0; frame < frames; ++frame) {
    // One draw in five takes up to three frames. The last ones are light, so that any lag is drift.
    const bool overloaded = random() % 5 == 0 && frame < frames - 5;
    const std::chrono::milliseconds draw(overloaded ? random() % 50 : 2);
    clock.finish_frame([&] { std::this_thread::sleep_for(draw); });
  }
  fmt::print(
      "| Frames | Drawn | Skipped | Seconds | Drift, ms |\n|--:|--:|--:|--:|--:|\n"
      "| {} | {} | {} | {:.4f} | {:.2f} |\n",
      frames, clock.statistics().drawn, clock.statistics().skipped,
      std::chrono::duration<double>(steady_clock::now() - start).count(),
      clock.statistics().drift_in_milliseconds());
}

}  // namespace wolfev::bench
