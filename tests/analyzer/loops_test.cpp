#include "analyzer/loops.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <rapidcheck.h>

#include "tests/support/code.hpp"
#include "tests/support/program.hpp"

namespace wolfev::test {
namespace {

using nlohmann::json;

json loops_of(const std::string& text, const std::string& engine = "2") {
  return json::parse(
      run_wolfev_on(text, {"loops", "--format", "json", "--engine", engine}).output)["loops"];
}

// Expected costs are the measured formulas, with n the lines strictly between the two ends.
TEST(Loops, EveryScanIsPriced) {
  const json loops = loops_of(
      work(1) + counted(2'000'000, work(10) + when(break_loop(), continue_loop()) + work(20)));
  const json& loop = loops.at(0);
  EXPECT_EQ(loop["start"], 1);
  EXPECT_EQ(loop["end"], 41);
  EXPECT_EQ(loop["file_line"], 2);
  EXPECT_EQ(loop["page"], nullptr);
  EXPECT_NEAR(loop["repeat_cost"], 1.25 + 0.22 * 39, 0.01);
  EXPECT_NEAR(loop["skip_cost"], 1.7 + 0.89 * 39, 0.01);
  EXPECT_EQ(loop["breaks"][0]["line"], 14);
  EXPECT_EQ(loop["breaks"][0]["scan"], 27);
  EXPECT_NEAR(loop["breaks"][0]["cost"], 2.1 + 0.89 * 26, 0.01);
  EXPECT_EQ(loop["continues"][0]["scan"], 24);
  EXPECT_EQ(loop["continues"][0]["back"], 16);
  EXPECT_NEAR(loop["continues"][0]["cost"], 2.7 + 0.89 * 23, 0.01);
  EXPECT_NEAR(loop["continues"][0]["back_cost"], 1.45 + 0.22 * 15, 0.01);
}

TEST(Loops, OnlyCommonEventsOnTheOldEngineAreMeasured) {
  const std::string code = counted(2, work(1));
  EXPECT_EQ(loops_of(code)[0]["cost_assumed"], false);
  EXPECT_EQ(loops_of(code, "3")[0]["cost_assumed"], true);
  const json page = loops_of(map_export({code}))[0];
  EXPECT_EQ(page["cost_assumed"], true);
  EXPECT_EQ(page["event"], 4);
  EXPECT_EQ(page["page"], 1);
}

TEST(Loops, AContinueNeverLeavesAnEndlessLoop) {
  const json loop = loops_of(endless(work(3) + continue_loop() + work(9)))[0];
  EXPECT_EQ(loop["continues"][0]["scan"], 0);
  EXPECT_EQ(loop["continues"][0]["back"], 4);
  EXPECT_EQ(loop["skip"], nullptr);
}

TEST(Loops, ABreakLeavesTheRunningLoopWhateverItsOwnIndent) {
  const json loops = loops_of(line(179, {2}) + indented(line(179, {2})) + break_loop() +
                              indented(line(498)) + line(498));
  EXPECT_EQ(loops[0]["breaks"].size(), 0);
  EXPECT_EQ(loops[1]["breaks"][0]["scan"], 1);
  EXPECT_EQ(loops[1]["parent"], 0);
}

TEST(Loops, AnEventsLastLineIsNoLoopEndButASnippetsIs) {
  const std::string code = line(170) + indented(break_loop()) + line(498);
  EXPECT_EQ(loops_of(code)[0]["end"], 2);
  const json loop = loops_of("[COMMON_EVENT_TEXT_OUTPUT]\nCOMMON_ID=0\n" + block(code))[0];
  EXPECT_EQ(loop["end"], nullptr);
  EXPECT_EQ(loop["breaks"][0]["scan"], nullptr);
}

/// The engine's two searches, done the slow way.
struct Searches {
  const std::vector<Command>& lines;

  std::optional<Line> end_after(Line from, int indent) const {
    for (Line line = from + 1; line < lines.size(); ++line) {
      if (lines[line].code() == Code::loop_end && lines[line].indent() == indent) return line;
    }
    return std::nullopt;
  }

  Line head_before(Line from, int indent) const {
    while (lines.at(--from).indent() != indent) continue;
    return from;
  }
};

TEST(Loops, PairingEqualsTheEnginesSearchesForAnyIndents) {
  EXPECT_TRUE(rc::check([](const std::vector<std::pair<std::uint8_t, std::uint8_t>>& picks) {
    constexpr std::array codes{Code::endless_loop, Code::counted_loop, Code::loop_end,
                               Code::loop_end,     Code::break_loop,   Code::continue_loop,
                               Code::blank};
    std::vector<Command> lines;
    lines.reserve(picks.size());
    for (const auto& [code, indent] : picks)
      lines.emplace_back(codes[code % codes.size()], indent % 4);
    const Searches engine{lines};
    const Loops loops = pair_loops(lines);
    RC_ASSERT(std::ssize(loops.all) == std::ranges::count(lines, Role::loop, &Command::role));
    for (const Loop& loop : loops.all) {
      RC_ASSERT((loop.end == engine.end_after(loop.start, loop.indent)));
      if (loop.end) RC_ASSERT(loop.head == engine.head_before(*loop.end, loop.indent));
      for (const std::vector<LoopExit>& exits : {loop.breaks, loop.continues}) {
        for (const LoopExit& exit : exits) {
          RC_ASSERT((exit.end == engine.end_after(exit.line, loop.indent)));
          RC_ASSERT(exit.head == engine.head_before(exit.line, loop.indent));
        }
      }
    }
  }));
}

}  // namespace
}  // namespace wolfev::test
