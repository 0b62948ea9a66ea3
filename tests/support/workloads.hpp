#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "model/project.hpp"

namespace wolfev::test {

/// Real events under load. Each sets the game up, runs one round, and leaves the commands that the
/// round took in V2 and a hash of the changeable database's numbers in V1.
struct Workload {
  std::string name;
  /// The common event that does it.
  std::int32_t event = 0;
  // As on Game.exe 2.10.
  std::int32_t commands = 0;
  std::int32_t hash = 0;

  void expect_results(const std::map<std::int32_t, std::int32_t>& variables) const;
};

struct WorkloadGame {
  Project project;
  std::vector<Workload> workloads;
};

/// The Basic System of `riaju-gari`: status, lists, menu and battle.
WorkloadGame basic_system_workloads();
/// The script interpreter of `wolfcli`, which leaves its result in S1.
WorkloadGame script_workload();

}  // namespace wolfev::test
