#include <gmock/gmock.h>

#include "tests/support/code.hpp"
#include "tests/support/findings.hpp"

namespace wolfev::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A body whose break, two lines down, is `scan` lines above the loop end.
std::string early_break(int scan) {
  return when(break_loop()) + work(scan - 4);
}

TEST(LongBreak, IsWeighedByTheLoopsAroundItsOwn) {
  const std::string loop = counted(500, early_break(101));
  const double once = 2.1 + 0.89 * 100;
  const auto cost = [](const std::string& code) { return found_by("long-break", code).at(0).cost; };
  EXPECT_NEAR(cost(loop), once, 0.01);
  EXPECT_NEAR(cost(counted(6, counted(7, loop))), 42 * once, 0.01);
  EXPECT_NEAR(cost(counted(2'000'000, loop)), 10 * once, 0.01);
  EXPECT_NEAR(cost(counted(60, loop + wait(1))), once, 0.01) << "once a frame";
  EXPECT_NEAR(cost(endless(loop + break_loop())), once, 0.01) << "a loop used as a block";
}

TEST(LongBreak, LevelFollowsCostButAHugeScanAlwaysWarns) {
  const auto level = [](const std::string& code) { return briefs(found_by("long-break", code)); };
  EXPECT_THAT(level(counted(1000, counted(9, early_break(10)))), IsEmpty());
  EXPECT_THAT(level(counted(9, early_break(100))), ElementsAre("note long-break 3"));
  EXPECT_THAT(level(counted(50, counted(9, early_break(100)))),
              ElementsAre("warning long-break 4"));
  EXPECT_THAT(level(counted(1, early_break(1001))), ElementsAre("warning long-break 3"));
  EXPECT_THAT(level(counted(0, counted(9, early_break(100)))), IsEmpty());
}

TEST(LongBreak, HelpIsARewriteThatPaysThere) {
  const auto help = [](const std::string& code, bool whole = true) {
    return found_by("long-break", whole ? common_export({{code}}) : code).at(0).help;
  };
  const std::string nested = counted(5, when(when(break_loop()) + work(1)) + work(300)) + work(1);
  EXPECT_THAT(help(counted(5, early_break(200))), HasSubstr("nothing follows"));
  EXPECT_THAT(help(when(counted(5, early_break(200)), work(1))), HasSubstr("nothing follows"));
  EXPECT_THAT(help(counted(5, early_break(200)) + end_event(), false),
              HasSubstr("nothing follows"));
  EXPECT_THAT(help(counted(5, early_break(200)), false), HasSubstr("ends in \"Continue\""));
  EXPECT_THAT(help(counted(2, counted(5, early_break(200)))), HasSubstr("ends in \"Continue\""));
  EXPECT_THAT(help(counted(1, early_break(200)) + work(1)), HasSubstr("runs once"));
  EXPECT_THAT(help(work(500) + counted(9000, early_break(200)) + work(1)),
              HasSubstr("move the loop"));
  EXPECT_THAT(help(nested), HasSubstr("jump to a label"));
  const std::string with_else = counted(5, when(break_loop(), work(1)) + work(200)) + work(1);
  EXPECT_THAT(help(work(500) + with_else), HasSubstr("move the loop"))
      << "the other arm would break too";
  const std::string with_jump =
      counted(5, when(when(break_loop())) + work(90) + when(jump("a")) + work(40));
  EXPECT_THAT(help(work(500) + with_jump + label("a") + work(1)),
              HasSubstr("move lines 510 to 599"));
  EXPECT_THAT(help(work(500) + nested), HasSubstr("move the loop"));
  EXPECT_THAT(help(nested, false), HasSubstr("move the loop"))
      << "its place in the event is unknown";
}

TEST(LongContinue, ScansForwardOnlyInACountedLoop) {
  const std::string body = when(continue_loop()) + work(197);
  const Found few = found_by("long-continue", counted(2, body)).at(0);
  EXPECT_NEAR(few.cost, 2.7 + 0.89 * 200, 0.01);
  EXPECT_THAT(few.help, HasSubstr("\"Else\" arm"));
  EXPECT_THAT(found_by("long-continue", counted(50, body)).at(0).help, HasSubstr("common event"));
  EXPECT_THAT(found_by("long-continue", endless(body + when(break_loop()))), IsEmpty());
}

TEST(LongContinue, ScansBackOnEveryOtherIterationAndWarnsOnceALoop) {
  const std::vector<Found> found = found_by(
      "long-continue", counted(101, work(200) + when(continue_loop()) + when(continue_loop())));
  EXPECT_THAT(briefs(found), ElementsAre("warning long-continue 208", "note long-continue 203"));
  EXPECT_NEAR(found.at(0).cost, 100 * (1.45 + 0.22 * 207), 0.01);
}

TEST(IdleLoopBody, NeedsRepeatsAndLinesThatMayNotRun) {
  const auto found = [](const std::string& code) { return found_by("idle-loop-body", code); };
  const Found cold = found(counted(101, when(work(200)))).at(0);
  EXPECT_EQ(cold.brief(), "warning idle-loop-body 0");
  EXPECT_NEAR(cold.cost, 100 * (1.25 + 0.22 * 205), 0.01);
  EXPECT_THAT(cold.help, HasSubstr("\"Continue\""));
  EXPECT_THAT(found(counted(101, when(work(200)) + work(1))).at(0).help,
              HasSubstr("move lines 3 to 202"));
  EXPECT_THAT(found(counted(101, when(continue_loop()) + counted(1, when(work(200))))),
              testing::SizeIs(1));
  EXPECT_THAT(found(counted(101, counted(5, wait(1)) + when(work(200)) + work(1))), IsEmpty());
  EXPECT_THAT(found(counted(101, when(work(200)) + continue_loop())), IsEmpty())
      << "its end never runs";
  EXPECT_THAT(found(counted(101, work(200))), IsEmpty());
  EXPECT_THAT(found(counted(101, when(work(100), work(100)))), IsEmpty());
  EXPECT_THAT(found(counted(2, when(work(200)))), IsEmpty());
  EXPECT_THAT(found(counted(101, when(work(200)) + wait(1))), IsEmpty());
  EXPECT_THAT(briefs(found(counted(2, work(1000)))), ElementsAre("warning idle-loop-body 0"));
  EXPECT_THAT(found(counted(1, work(1000))), IsEmpty()) << "it never goes back";
}

TEST(LongDisabledLoop, IsKeptIfAJumpCanEnterIt) {
  const auto found = [](const std::string& code) { return found_by("long-disabled-loop", code); };
  const Found plain = found(counted(-1, work(99))).at(0);
  EXPECT_NEAR(plain.cost, 1.7 + 0.89 * 100, 0.01);
  EXPECT_THAT(plain.help, HasSubstr("delete"));
  EXPECT_THAT(found(counted(0, counted(2, label("a")) + work(99))).at(0).help,
              HasSubstr("keep its lines"));
  EXPECT_THAT(found(counted(0, work(5))), IsEmpty());
  EXPECT_EQ(found(counted(10'000, counted(0, work(5)))).at(0).level, "warning");
  EXPECT_EQ(found(counted(0, work(1000))).at(0).level, "warning");
}

TEST(LoopPartners, FollowIndentsNotNesting) {
  const auto found = [](const std::string& code) { return briefs(findings_in(code)); };
  const std::string start = line(179, {2});
  const std::string end = line(498);
  EXPECT_THAT(found(indented(counted(2, work(1)), 3)), IsEmpty());
  EXPECT_THAT(found(start + indented(work(1))), ElementsAre("error unpaired-loop 0"));
  EXPECT_THAT(found(work(1) + end), ElementsAre("error unpaired-loop 1"));
  EXPECT_THAT(found(start + indented(end)),
              ElementsAre("error unpaired-loop 0", "error unpaired-loop 1"));
  EXPECT_THAT(found(start + indented(start) + end + indented(end)),
              ElementsAre("error mispaired-loop 0", "error mispaired-loop 1"));
  EXPECT_THAT(found(start + counted(2, work(1))), ElementsAre("error mispaired-loop 0"));
  EXPECT_THAT(found_by("mispaired-loop", start + work(1) + end).at(0).message,
              HasSubstr("below line 1"));
}

TEST(Ranking, ErrorsComeFirstAndThenTheCostliest) {
  const std::string text = block(counted(0, work(40))) + block(counted(90, counted(0, work(40)))) +
                           block(counted(300, counted(0, work(40)))) + block(work(1) + line(498)) +
                           block(line(121, {2'000'000, 1, 0, 12288}));
  std::vector<int> events;
  for (const Found& found : findings_in(text)) events.push_back(found.event);
  EXPECT_THAT(events, ElementsAre(3, 2, 1, 4, 0));
}

}  // namespace
}  // namespace wolfev::test
