#include "bench/measure.hpp"

#include <algorithm>
#include <chrono>
#include <fstream>
#include <stdexcept>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace wolfev::bench {
namespace {

double milliseconds(timeval time) {
  return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
}

Usage run_once(CommandLine words) {
  std::vector<char*> argv;
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);
  posix_spawn_file_actions_t silence;
  posix_spawn_file_actions_init(&silence);
  posix_spawn_file_actions_addopen(&silence, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&silence, STDOUT_FILENO, STDERR_FILENO);

  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  const int error = posix_spawnp(&child, argv[0], &silence, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&silence);
  if (error != 0) throw std::runtime_error("cannot start " + words.front());
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  const std::chrono::duration<double, std::milli> wall = std::chrono::steady_clock::now() - start;
  constexpr int killed = 128;
  return {wall.count(), milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime),
          static_cast<double>(usage.ru_maxrss) / 1024,
          WIFEXITED(status) ? WEXITSTATUS(status) : killed};
}

double median(std::vector<Usage>& runs, double Usage::* figure) {
  std::ranges::sort(runs, {}, figure);
  return runs[runs.size() / 2].*figure;
}

}  // namespace

std::vector<Usage> measure(const std::vector<CommandLine>& commands, int rounds) {
  std::vector<std::vector<Usage>> runs(commands.size());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < commands.size(); ++i) runs[i].push_back(run_once(commands[i]));
  }
  std::vector<Usage> medians;
  medians.reserve(runs.size());
  for (std::vector<Usage>& each : runs) {
    medians.push_back({median(each, &Usage::wall_ms), median(each, &Usage::cpu_ms),
                       median(each, &Usage::peak_mib),
                       std::ranges::max(each, {}, &Usage::status).status});
  }
  return medians;
}

void generate(const std::filesystem::path& file, const std::function<std::string()>& contents) {
  const pid_t child = fork();
  if (child == 0) {
    std::ofstream out(file, std::ios::binary);
    out << contents() << std::flush;
    _exit(out ? 0 : 1);
  }
  int status = 0;
  if (waitpid(child, &status, 0) != child || status != 0) {
    throw std::runtime_error("cannot write " + file.string());
  }
}

}  // namespace wolfev::bench
