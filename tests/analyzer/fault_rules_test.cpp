// What each rule must leave alone, beside a close case that it must find. The rule pages' examples
// and the mutation test cover the plain cases.
#include <gmock/gmock.h>

#include "tests/support/code.hpp"
#include "tests/support/files.hpp"
#include "tests/support/findings.hpp"
#include "tests/support/samples.hpp"

namespace wolfev::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string assign(std::int32_t target, std::int32_t left, std::int32_t right = 0,
                   std::int32_t flags = 0) {
  return line(121, {target, left, right, flags});
}

std::string call_of(std::int32_t event) {
  return line(210, {500'000 + event, 0});
}

/// The levels of what one rule finds in a whole game.
std::string levels(std::string_view rule, const std::vector<ExportedEvent>& events,
                   const char* engine = "2") {
  std::string all;
  for (const Found& found :
       found_by(rule, common_export(events), {"--whole", "--engine", engine})) {
    all += (all.empty() ? "" : " ") + found.level;
  }
  return all;
}

TEST(PartialInput, RulesThatNeedMoreStaySilent) {
  const std::string code = when(jump("elsewhere")) + when(break_loop()) + call_of(9) +
                           line(300, {0, 0}, {"other"}) + counted(3, assign(1'600'010, 1, 0, 256)) +
                           assign(2'000'000, 1'600'010) +
                           line(250, {99, 0, 0, 4096, 2'000'000}, {"", "", "", ""});
  EXPECT_THAT(findings_in(code), IsEmpty());
  EXPECT_THAT(
      briefs(findings_in(code, {"--whole"})),
      ElementsAre("error missing-label 2", "error missing-callee 10", "error missing-callee 11",
                  "warning exit-outside-loop 7", "warning stale-self 13"));
}

TEST(Hangs, NeedNoWaitAndNoWayOut) {
  EXPECT_EQ(levels("endless-loop", {{label("a") + work(1) + jump("a")}}), "error");
  EXPECT_EQ(levels("endless-loop", {{endless(counted(3, when(break_loop())) + wait(0))}}), "error");
  EXPECT_EQ(levels("endless-loop", {{endless(call_of(1))}, {work(1)}}), "error");
  EXPECT_EQ(levels("endless-loop", {{endless(call_of(1))}, {when(wait(1))}}), "");
  EXPECT_EQ(levels("endless-loop", {{endless(when(end_event()))}}), "");
  EXPECT_EQ(levels("endless-loop", {{counted(0, endless(work(1)))}}), "");

  EXPECT_EQ(levels("endless-autorun", {{call_of(1), "TRIGGER=33\n"}, {work(1)}}), "error");
  EXPECT_EQ(levels("endless-autorun", {{call_of(1), "TRIGGER=33\n"}, {assign(2'000'000, 1)}}), "");
  EXPECT_THAT(found_by("endless-autorun", map_export({work(1), "EVENT_TRIGGER_TYPE=1\n"})),
              testing::SizeIs(1));
  const std::string on_self0 = "EVENT_TRIGGER_TYPE=1\nEVENT_CONDITION_0_USE=33\n";
  EXPECT_THAT(found_by("endless-autorun", map_export({assign(1'100'000, 1), on_self0})), IsEmpty());
  EXPECT_THAT(
      found_by("endless-autorun", map_export({line(173, {-2, 0}), "EVENT_TRIGGER_TYPE=1\n"})),
      IsEmpty());

  EXPECT_EQ(levels("endless-recursion", {{call_of(1)}, {when(call_of(0), call_of(1))}}),
            "error error");
  EXPECT_EQ(levels("endless-recursion", {{call_of(1)}, {when(end_event()) + call_of(0)}}), "");
}

// An iteration is its body, the blank and the loop end: three commands here.
TEST(CommandLimit, CountsWhatMustRun) {
  EXPECT_EQ(levels("command-limit", {{counted(166'667, work(1))}}), "error");
  EXPECT_EQ(levels("command-limit", {{counted(166'000, work(1))}}), "");
  EXPECT_EQ(levels("command-limit", {{counted(166'667, work(1))}}, "3"), "");
  EXPECT_EQ(levels("command-limit", {{counted(900, call_of(1))}, {counted(200, work(1))}}),
            "error");
  EXPECT_EQ(levels("command-limit", {{counted(900'000, when(break_loop()))}}), "");
  EXPECT_EQ(levels("command-limit", {{counted(900'000, when(wait(1)))}}), "");
}

TEST(ConstantRules, FollowAVariableThatWasJustSet) {
  const std::string nest = counted(1'600'010, counted(1'600'010, work(1)));
  EXPECT_EQ(levels("command-limit", {{assign(1'600'010, 3000) + nest}}), "error");
  EXPECT_EQ(levels("command-limit", {{assign(1'600'010, 30) + nest}}), "");
  EXPECT_EQ(levels("command-limit", {{when(assign(1'600'010, 3000)) + nest}}), "");
  const std::string zero = assign(1'600'010, 0);
  const std::string divide = assign(2'000'001, 5, 1'600'010, 0x3000);
  EXPECT_EQ(levels("zero-divisor", {{zero + divide}}), "warning");
  EXPECT_EQ(levels("zero-divisor", {{zero + assign(2'000'001, 1'600'010, 0, 0x400)}}), "warning");
  EXPECT_EQ(levels("zero-divisor", {{zero + when(assign(1'600'010, 2)) + divide}}), "");
  EXPECT_EQ(levels("zero-divisor", {{zero + wait(1) + divide}}), "");
}

// A pass of `heavy` is 3 commands and about 3 units; a frame holds 500,000 and 123,000.
TEST(OverloadedFrame, RestsOnlyOnWhatMustRun) {
  const auto heavy = [](std::int32_t passes) { return counted(passes, work(1)); };
  const auto of = [](const std::vector<ExportedEvent>& events) {
    return levels("overloaded-frame", events);
  };
  const std::string always = "TRIGGER=35\n";
  const std::string if_v5 = "TRIGGER=34\nTRIGGER_TARGET=2000005\n";
  EXPECT_EQ(of({{heavy(30'000), always}}), "");
  EXPECT_EQ(of({{heavy(100'000)}}), "");
  EXPECT_EQ(of({{heavy(100'000), always}}), "warning");
  EXPECT_EQ(of({{heavy(30'000), always}, {heavy(30'000), always}}), "warning");
  EXPECT_EQ(of({{heavy(100'000), always}, {call_of(2), always}, {heavy(100'000)}}), "error");
  EXPECT_EQ(of({{heavy(100'000), if_v5}}), "warning");
  EXPECT_EQ(of({{endless(when(break_loop()) + heavy(100'000) + wait(1))}}), "warning");
  // `command-limit` has it.
  EXPECT_EQ(of({{heavy(200'000), always}}), "");

  EXPECT_EQ(of({{when(heavy(100'000)), always}}), "note");
  EXPECT_EQ(of({{when(end_event()) + heavy(100'000), always}}), "note");
  EXPECT_EQ(of({{counted(100'000, work(1) + when(break_loop())), always}}), "note");
  EXPECT_EQ(of({{counted(2'000'001, heavy(10'000)), always}}), "note");
  EXPECT_EQ(of({{heavy(30'000), if_v5}, {heavy(30'000), if_v5}}), "note");
  EXPECT_EQ(of({{heavy(30'000) + wait(1) + heavy(30'000) + wait(1), always}}), "note");
  EXPECT_EQ(of({{heavy(100'000) + assign(2'000'005, 1, 0, 0x100), if_v5}}), "note");
  EXPECT_EQ(of({{counted(9, heavy(100'000) + wait(1))}}), "note");
}

TEST(DeadEnds, LeaveComputedNamesAndParkedCodeAlone) {
  EXPECT_EQ(levels("missing-label", {{jump("a\\v[0]") + label("a1")}}), "");
  EXPECT_EQ(levels("missing-label", {{jump("b\\v[0]") + label("a1")}}), "error");
  EXPECT_EQ(levels("duplicate-label", {{label("a") + label("a")}}), "note");
  EXPECT_EQ(levels("unreachable-code", {{counted(0, work(1)) + when(end_event() + end_event())}}),
            "");
  EXPECT_EQ(levels("unreachable-code", {{end_event() + work(3)}}), "note");
  EXPECT_EQ(levels("unreachable-code", {{jump("a") + work(3) + label("a")}}), "warning");
  const std::string reserve = line(211, {500'000, 0});
  EXPECT_EQ(levels("replaced-reservation", {{reserve + when(reserve)}}), "");
  EXPECT_EQ(levels("replaced-reservation", {{when(reserve) + reserve}}), "warning");
  const std::string no_page = line(210, {4, 1});
  EXPECT_THAT(found_by("missing-callee", map_export({no_page})).at(0).message, HasSubstr("page 2"));
}

TEST(ShadowedArms, AreThoseThatNoValueReaches) {
  const auto shadowed = [](std::vector<std::int32_t> tests) {
    std::string arms;
    for (std::int32_t arm = 1; arm <= std::ssize(tests) / 3; ++arm)
      arms += line(401, {arm}) + indented(work(1));
    tests.insert(tests.begin(), static_cast<std::int32_t>(tests.size() / 3));
    return levels("shadowed-arm", {{line(111, tests) + arms + line(499)}});
  };
  constexpr std::int32_t v = 2'000'000;
  EXPECT_EQ(shadowed({v, 5, 4, v, 5, 0, v, 5, 2}), "");
  EXPECT_EQ(shadowed({v, 5, 4, v, 5, 1, v, 7, 2}), "warning");
  EXPECT_EQ(shadowed({v, 5, 1, v + 1, 9, 1}), "");
  EXPECT_EQ(shadowed({v, v + 1, 2, v, v + 1, 2}), "warning");
  EXPECT_EQ(shadowed({8'000'009, 5, 4, 8'000'009, 5, 4}), "") << "each test draws again";
}

TEST(Values, FollowThePathThatTheCommandTakes) {
  const auto overflow = [](std::int32_t flags) {
    return found_by("constant-overflow", assign(2'000'000, 700'000, 3000, 0x2000 | flags));
  };
  EXPECT_THAT(overflow(0), IsEmpty());
  EXPECT_THAT(overflow(4).at(0).message, HasSubstr("makes it 2000000000"));
  EXPECT_THAT(
      found_by("constant-overflow", assign(2'000'000, 65'536, 65'536, 0x2000)).at(0).message,
      HasSubstr("makes it 0"));
  EXPECT_EQ(levels("zero-divisor", {{assign(2'000'000, 1, 2, 0x3400)}}), "warning");
  EXPECT_EQ(levels("zero-divisor", {{assign(2'000'000, 1, 2, 0x3402)}}), "") << "in real numbers";
  EXPECT_EQ(levels("unknown-variable", {{assign(2'000'000, 5'000'000, 0, 4)}}), "");
  EXPECT_EQ(levels("string-as-number",
                   {{line(121, {1'600'005, 0, 0, 65536, 9}) + assign(2'000'000, 1'600'005)}}),
            "");
  EXPECT_EQ(levels("reseed-in-loop", {{counted(9, assign(9'000'110, 2'000'001))}}), "");
}

TEST(SelfVariables, AreStaleOnlyWherePlainlyLocal) {
  const std::string count = assign(1'600'010, 1, 0, 256) + assign(2'000'002, 1'600'010);
  EXPECT_EQ(levels("stale-self", {{count}}), "") << "a count of calls";
  EXPECT_EQ(levels("stale-self", {{count, "CSELF_NAME_10=一時変数A\n"}}), "warning");
  EXPECT_EQ(levels("stale-self", {{counted(3, count)}, {assign(15'000'010, 0)}}), "");
  EXPECT_EQ(levels("stale-self", {{counted(3, count), "TRIGGER=35\n"}}), "");

  const std::string depth = count + when(call_of(0)) + assign(1'600'010, 1, 0, 512);
  EXPECT_EQ(levels("self-lost-in-recursion", {{depth}}), "");
  EXPECT_EQ(levels("self-lost-in-recursion", {{assign(1'600'010, 2'000'000) + depth}}), "warning");

  const ExportedEvent caller{call_of(0), "TRIGGER=35\n"};
  const std::string keeps = assign(1'600'010, 2'000'000) + wait(1) + assign(2'000'001, 1'600'010);
  EXPECT_EQ(levels("shared-waiting-callee", {{keeps}, caller, caller}), "warning");
  EXPECT_EQ(levels("shared-waiting-callee", {{keeps}, caller, {call_of(0)}}), "");
  EXPECT_EQ(levels("shared-waiting-callee", {{wait(1) + work(1)}, caller, caller}), "");
}

TEST(Calls, MatchTheCalleesSettings) {
  const std::string into_number = line(210, {500'001, 1 << 24, 2'000'000});
  EXPECT_EQ(levels("call-mismatch", {{into_number}, {"", "RETURN_VAL_TARGET=10\n"}}), "");
  EXPECT_EQ(levels("call-mismatch", {{into_number}, {"", "RETURN_VAL_TARGET=5\n"}}), "warning");
  EXPECT_EQ(levels("call-mismatch", {{into_number}, {""}}), "warning");
  EXPECT_EQ(levels("call-mismatch", {{call_of(1)}, {work(1), "VALINPUT_NUM=1\n"}}), "note");
  EXPECT_EQ(levels("overwritten-argument", {{when(line(210, {500'000, 2, 1'600'000, 1'600'000}))}}),
            "");
}

TEST(DatabaseRules, KnowWhatEachEngineAllows) {
  const auto found = [](const std::string& code, const char* engine) {
    const Scratch game;
    game.write("BasicData/CommonEvent.dat.Auto.txt", common_export({{code}}));
    game.write("BasicData/DataBase.Auto.txt", database_export());
    game.write("BasicData/CDataBase.Auto.txt", database_export());
    return findings_at(game.path(), {"--engine", engine});
  };
  const auto read = [](std::int32_t database, std::int32_t record, std::int32_t field) {
    return line(250, {0, record, field, 4096 + 256 * database, 2'000'000}, {"", "", "", ""});
  };
  EXPECT_THAT(briefs(found(read(2, 2, 0) + read(0, 2, 0) + read(0, 0, 2) + read(0, 0, 1), "2")),
              ElementsAre("error missing-db-entry 0", "error missing-db-entry 2",
                          "error db-kind-mismatch 3"));
  EXPECT_THAT(found(read(0, 0, 1), "3.5"), IsEmpty());
  EXPECT_THAT(found(assign(2'000'000, 1'001'000'000), "2").at(0).message, HasSubstr("no type 1"));
  EXPECT_THAT(
      found(line(250, {0, 0, 0, 4608 + 262'144, 2'000'000}, {"", "", "", "prize"}), "2").at(0).help,
      HasSubstr("`price`"));
}

TEST(SlowConditions, NameTheFirstAndCountTheRest) {
  const std::string slow = line(111, {1, 9'000'029, 0, 2}) + line(401, {1}) + line(499);
  const std::vector<ExportedEvent> events{
      {when("")}, {slow + when("")}, {slow + when("") + when("")}};
  const std::vector<Found> found = found_by("slow-conditions", common_export(events), {"--whole"});
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0].event, 1);
  EXPECT_THAT(found[0].message, HasSubstr("the 3 after it"));
  EXPECT_EQ(levels("slow-conditions", events, "3"), "");
}

TEST(Heat, IsCarriedFromWhatRunsEveryFrame) {
  const ExportedEvent slow{counted(3, when(break_loop()) + work(200)) + work(1)};
  const auto level = [&](const ExportedEvent& caller) {
    return levels("long-break", {caller, slow});
  };
  EXPECT_EQ(level({call_of(1)}), "note");
  EXPECT_EQ(level({counted(900, call_of(1))}), "note");
  EXPECT_EQ(level({call_of(1), "TRIGGER=35\n"}), "warning");
  EXPECT_EQ(level({call_of(1) + wait(1), "TRIGGER=33\n"}), "warning");
  EXPECT_EQ(level({endless(call_of(1) + wait(1))}), "warning");
  EXPECT_EQ(level({label("a") + call_of(1) + wait(1) + jump("a")}), "warning");
  EXPECT_EQ(level({call_of(1) + endless(wait(1)), "TRIGGER=35\n"}), "note");
  EXPECT_EQ(level({call_of(1) + assign(2'000'000, 1), "TRIGGER=34\n"}), "note")
      << "it turns itself off";
  EXPECT_EQ(level({when(call_of(1) + assign(2'000'000, 0)), "TRIGGER=35\n"}), "note")
      << "a flag that it clears";
  EXPECT_EQ(level({endless(wait(1) + call_of(1) + wait(1))}), "note");
  EXPECT_EQ(level({when(line(101, {}, {"hi"}) + call_of(1)), "TRIGGER=35\n"}), "note");
}

}  // namespace
}  // namespace wolfev::test
