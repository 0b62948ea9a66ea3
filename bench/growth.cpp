#include <array>
#include <string_view>

#include <fmt/core.h>

#include "bench/suites.hpp"

namespace wolfev::bench {
namespace {

/// The top of a loop that has a break, a continue, a jump, a call and a long arm.
std::string loop_top(int depth, int serial) {
  std::string code = fmt::format(
      "[179][1,0]<{0}>(3)()\n[111][7,0]<{1}>(2,1600010,1,2,1600010,2,2)()\n"
      "[401][1,0]<{1}>(1)()\n[171][0,0]<{2}>()()\n[0][0,0]<{2}>()()\n"
      "[401][1,0]<{1}>(2)()\n[176][0,0]<{2}>()()\n[0][0,0]<{2}>()()\n[499][0,0]<{1}>()()\n"
      "[111][4,0]<{1}>(1,1600011,0,0)()\n[401][1,0]<{1}>(1)()\n[213][0,1]<{2}>()(\"L{3}\")\n"
      "[0][0,0]<{2}>()()\n[499][0,0]<{1}>()()\n[111][4,0]<{1}>(1,2000000,0,0)()\n"
      "[401][1,0]<{1}>(1)()\n[210][2,0]<{2}>(600101,0)()\n",
      depth, depth + 1, depth + 2, serial);
  for (int i = 0; i < 80; ++i) {
    code += fmt::format("[121][4,0]<{}>({},2000001,{},0)()\n", depth + 2, 1'600'010 + i, i);
  }
  return code + fmt::format("[0][0,0]<{1}>()()\n[499][0,0]<{0}>()()\n[212][0,1]<{0}>()(\"L{2}\")\n",
                            depth + 1, depth + 2, serial);
}

struct Shape {
  int events;
  /// In each event.
  int nests;
  int depth;

  std::string code() const {
    std::string event = "WoditorEvCOMMAND_START\n";
    for (int nest = 0; nest < nests; ++nest) {
      for (int level = 0; level < depth; ++level) event += loop_top(level, nest * depth + level);
      for (int level = depth; level-- > 0;) {
        event += fmt::format("[0][0,0]<{}>()()\n[498][0,0]<{}>()()\n", level + 1, level);
      }
    }
    event += "[0][0,0]<0>()()\nWoditorEvCOMMAND_END\n";
    std::string all;
    for (int i = 0; i < events; ++i) all += event;
    return all;
  }
};

struct Axis {
  std::string_view name;
  Shape usual;
  Shape tenfold;
};

// The usual size is that of the largest real game: some 80,000 lines.
constexpr std::array<Axis, 3> axes{{
    {"Events", {800, 1, 1}, {8000, 1, 1}},
    {"Lines of one event", {1, 800, 1}, {1, 8000, 1}},
    {"Depth", {32, 1, 25}, {32, 1, 250}},
}};

}  // namespace

void growth(const Setup& setup) {
  const std::vector<CommandLine> jobs{{"lint"},
                                      {"lint", "--format", "json"},
                                      {"loops"},
                                      {"loops", "--format", "json"},
                                      {"show", "--format", "code"}};
  fmt::print(
      "| Ten times the | Command | CPU ms | Tenfold, ms | Time × | Memory × |\n"
      "|---|---|--:|--:|--:|--:|\n");
  const std::string usual = setup.scratch / "usual.txt";
  const std::string tenfold = setup.scratch / "tenfold.txt";
  for (const Axis& axis : axes) {
    generate(usual, [&] { return axis.usual.code(); });
    generate(tenfold, [&] { return axis.tenfold.code(); });
    for (const CommandLine& job : jobs) {
      std::vector<CommandLine> commands{{setup.wolfev, usual}, {setup.wolfev, tenfold}};
      std::string name;
      for (const std::string& word : job) name += (name.empty() ? "" : " ") + word;
      for (CommandLine& command : commands)
        command.insert(command.begin() + 1, job.begin(), job.end());
      const std::vector<Usage> used = measure(commands, 1 + setup.rounds / 4);
      const Usage small = checked(used[0]);
      const Usage large = checked(used[1]);
      fmt::print("| {} | `{}` | {:.0f} | {:.0f} | {:.1f} | {:.1f} |\n", axis.name, name,
                 small.cpu_ms, large.cpu_ms, large.cpu_ms / small.cpu_ms,
                 large.peak_mib / small.peak_mib);
    }
  }
}

}  // namespace wolfev::bench
