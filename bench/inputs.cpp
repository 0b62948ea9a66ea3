#include "bench/inputs.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "bench/measure.hpp"

namespace wolfev::bench {
namespace {

std::string event(const std::string& lines) {
  return "WoditorEvCOMMAND_START\n" + lines + "[0][0,0]<0>()()\nWoditorEvCOMMAND_END\n";
}

/// `if (variable == value) { arm }`. The arm is one indent deeper.
std::string when(int indent, int variable, int value, const std::string& arm) {
  return fmt::format(
      "[111][4,0]<{0}>(1,{2},{3},2)()\n[401][1,0]<{0}>(1)()\n{4}[0][0,0]<{1}>()()\n"
      "[499][0,0]<{0}>()()\n",
      indent, indent + 1, variable, value, arm);
}

/// Sums of self variables that end up in V1, so that the optimizer must keep most of them.
std::string sums(int indent, int count, int serial) {
  const auto self = [&](int step) { return 1'600'010 + (serial + step) % 40; };
  std::string code;
  for (int i = 0; i < count; ++i) {
    code += fmt::format("[121][4,0]<{}>({},{},{},{})()\n", indent, self(i), self(3 * i + 1), i + 1,
                        i % 2 * 256);
  }
  return code + fmt::format("[121][4,0]<{}>(2000001,{},0,256)()\n", indent, self(0));
}

std::string label(int indent, int serial) {
  return fmt::format("[212][0,1]<{}>()(\"L{}\")\n", indent, serial);
}

std::string jump(int indent, int serial) {
  return fmt::format("[213][0,1]<{}>()(\"L{}\")\n", indent, serial);
}

/// The top of a loop of V2 iterations that has a break, a continue, a jump, a call and a long arm.
std::string loop_top(int depth, int serial) {
  const int body = depth + 1;
  const int arm = depth + 2;
  return fmt::format("[179][1,0]<{}>(2000002)()\n", depth) +
         when(body, 1'600'010, 1, fmt::format("[171][0,0]<{}>()()\n", arm)) +
         when(body, 1'600'011, 2, fmt::format("[176][0,0]<{}>()()\n", arm)) +
         when(body, 1'600'012, 3, jump(arm, serial)) +
         when(body, 2'000'000, 1,
              fmt::format("[210][2,0]<{}>(600101,0)()\n", arm) + sums(arm, 75, serial)) +
         label(body, serial);
}

std::string loops(int events, int nests, int depth) {
  std::string lines;
  for (int nest = 0; nest < nests; ++nest) {
    for (int level = 0; level < depth; ++level) lines += loop_top(level, nest * depth + level);
    for (int level = depth; level-- > 0;)
      lines += fmt::format("[0][0,0]<{}>()()\n[498][0,0]<{}>()()\n", level + 1, level);
  }
  const std::string one = event(lines);
  std::string all;
  for (int i = 0; i < events; ++i) all += one;
  return all;
}

/// Every other jump goes back.
std::string labels(int count) {
  std::string lines;
  for (int serial = 0; serial < count; ++serial) {
    const int target = std::clamp(serial + (serial % 2 == 0 ? 2 : -2), 0, count - 1);
    lines +=
        label(0, serial) + sums(0, 3, serial) + when(0, 2'000'000, serial + 1, jump(1, target));
  }
  return event(lines);
}

}  // namespace

std::span<const Axis> axes() {
  static constexpr std::array<Axis, 4> all{{
      {"events", [](int scale) { return loops(800 * scale, 1, 1); }},
      {"lines", [](int scale) { return loops(1, 800 * scale, 1); }},
      // The editor takes 127 indents.
      {"depth", [](int scale) { return loops(66, 1, 12 * scale); }},
      {"labels", [](int scale) { return labels(8000 * scale); }},
  }};
  return all;
}

std::filesystem::path write_snippet(const std::filesystem::path& folder) {
  std::filesystem::path file = folder / "snippet.txt";
  generate(file, [] {
    return "[121][4,0]<0>(1600010,0,0,0)()\n[179][1,0]<0>(10)()\n[111][4,0]<1>(1,1600010,5,1)()\n"
           "[401][1,0]<1>(1)()\n[171][0,0]<2>()()\n[0][0,0]<2>()()\n[499][0,0]<1>()()\n"
           "[121][4,0]<1>(1600010,1,0,256)()\n[0][0,0]<1>()()\n[498][0,0]<0>()()\n";
  });
  return file;
}

std::filesystem::path write_events(const std::filesystem::path& folder, const Axis& axis,
                                   int scale) {
  std::filesystem::path file = folder / fmt::format("{}-{}.txt", axis.name, scale);
  generate(file, [&] { return axis.code(scale); });
  return file;
}

}  // namespace wolfev::bench
