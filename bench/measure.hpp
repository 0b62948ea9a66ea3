#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace wolfev::bench {

using CommandLine = std::vector<std::string>;

struct Usage {
  double wall_ms = 0;
  double cpu_ms = 0;
  double peak_mib = 0;
  /// The highest exit status of any run.
  int status = 0;
};

/// Runs the commands in turn, round after round, so that a busy moment slows them all alike.
/// Returns the medians for each. Their output is discarded.
std::vector<Usage> measure(const std::vector<CommandLine>& commands, int rounds);

/// Writes a file from a process of its own. A program inherits the peak memory of the one that
/// started it, so this one must stay small.
void generate(const std::filesystem::path& file, const std::function<std::string()>& contents);

}  // namespace wolfev::bench
