#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "bench/inputs.hpp"
#include "bench/suites.hpp"

namespace wolfev::bench {

void growth(const Setup& setup) {
  const std::string copy = setup.scratch / "optimized.txt";
  const std::vector<std::pair<std::string_view, CommandLine>> jobs{
      {"lint", {"lint"}},
      {"lint --format json", {"lint", "--format", "json"}},
      {"loops", {"loops"}},
      {"show", {"show"}},
      {"show --format code", {"show", "--format", "code"}},
      {"run", {"run", "--set", "V2=1"}},
      {"refs", {"refs", "--whole", "--unused"}},
      {"cpp", {"cpp"}},
      {"optimize", {"optimize", "--whole", "-o", copy}}};
  fmt::print("| Command |");
  for (const Axis& axis : axes()) fmt::print(" {}: ms | time × | memory × |", axis.name);
  fmt::print("\n|---|");
  std::vector<std::pair<std::string, std::string>> inputs;
  for (const Axis& axis : axes()) {
    fmt::print("--:|--:|--:|");
    inputs.emplace_back(write_events(setup.scratch, axis, 1),
                        write_events(setup.scratch, axis, 10));
  }
  for (const auto& [name, words] : jobs) {
    fmt::print("\n| `{}` |", name);
    for (const auto& [usual, tenfold] : inputs) {
      std::vector<CommandLine> commands{{setup.wolfev, usual}, {setup.wolfev, tenfold}};
      for (CommandLine& command : commands)
        command.insert(command.begin() + 1, words.begin(), words.end());
      const std::vector<Usage> used = measure(commands, 1 + setup.rounds / 4);
      const Usage small = checked(used[0]);
      const Usage large = checked(used[1]);
      fmt::print(" {:.0f} | {:.1f} | {:.1f} |", small.cpu_ms, large.cpu_ms / small.cpu_ms,
                 large.peak_mib / small.peak_mib);
    }
  }
  fmt::print("\n");
}

}  // namespace wolfev::bench
