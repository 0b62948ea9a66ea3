#include <cmath>
#include <sstream>

#include <gmock/gmock.h>

#include "interpreter/run.hpp"
#include "optimizer/optimizer.hpp"
#include "parser/event_file.hpp"
#include "tests/support/code.hpp"
#include "tests/support/engine_cases.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

namespace wolfev::test::passes {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string set(std::int32_t target, std::int32_t left, std::int32_t right = 0,
                std::int32_t flags = 0) {
  return line(121, {target, left, right, flags});
}

std::string test(std::int32_t left, const std::string& body) {
  return line(111, {1, left, 1, 2}) + line(401, {1}) + indented(body + blank()) + line(499);
}

/// The lines of a whole program after one pass, or all of them.
std::string after(const std::string& pass, const std::vector<ExportedEvent>& events,
                  bool whole = true) {
  Project project = project_of(common_export(events));
  project.engine = Engine::v2;
  project.whole = whole;
  DatabaseType type{.field_names = {"a", "b"},
                    .field_defaults = {0, 0},
                    .record_count = 2,
                    .numbers = {1, 2, 3, 4}};
  for (const std::int32_t slot : {1000, 1001}) EXPECT_TRUE(type.add_field(slot));
  for (const DatabaseKind kind : database_kinds) project.databases[kind].types = {type};
  opt::optimize(project, CostProfile::of(Engine::v2), opt::passes_for(pass));
  std::istringstream text(write_event_file(project.files.front()));
  std::string lines;
  for (std::string each; std::getline(text, each);)
    lines += each.starts_with('[') && !each.starts_with("[C") ? each + '\n' : "";
  return lines;
}

void expect(const std::string& pass, const std::string& before, const std::string& wanted) {
  EXPECT_EQ(after(pass, {{before}}), wanted + blank()) << pass;
}

void expect_kept(const std::string& pass, const std::string& code) {
  expect(pass, code, code);
}

std::string cell(std::int32_t record, std::int32_t field, std::int32_t flags, std::int32_t value) {
  return line(250, {0, record, field, flags, value}, {"", "", "", ""});
}

constexpr std::int32_t v0 = 2'000'000;
constexpr std::int32_t v1 = 2'000'001;
constexpr std::int32_t self = 1'600'010;
constexpr std::int32_t adds = 256;
constexpr std::int32_t reads = 4096;

TEST(Passes, FoldAsTheCommandsOwnPathDoes) {
  const std::string product = set(self, 50'000);
  expect("constants", product + set(v0, self, 3, 8192), product + set(v0, 150'000));
  // 2,500,000,000 wraps on the fast path, and is clamped on the slow one.
  EXPECT_THAT(after("", {{product + set(v0, self, self, 8192)}}),
              HasSubstr("(2000000,50000,50000,8192)"));
  expect_kept("fast-operations", set(v0, v1, v1, 8192 | 1));
  expect("fast-operations", set(v0, 1'500'000, 0, 4), set(v0, 0, -1'500'000, 4096));
}

TEST(Passes, KeepWhatALaterCallOrAnotherEventReads) {
  expect("dead-stores", set(self, 1) + set(v0, 2), set(v0, 2));
  expect_kept("dead-stores", set(v0, self) + set(self, 1));
  EXPECT_THAT(after("dead-stores", {{set(self, 1)}, {set(v0, 15'000'010)}}),
              HasSubstr(set(self, 1)));
  EXPECT_THAT(after("dead-stores", {{set(self, 1)}}, false), HasSubstr(set(self, 1)));
  const std::string array_read = set(self + 1, 1'600'020, self + 1, 4) + set(v0, self + 1, 0, 32);
  EXPECT_THAT(after("", {{set(1'600'025, 7) + set(self + 1, v1) + array_read}}),
              HasSubstr(set(1'600'025, 7)));
  EXPECT_THAT(after("", {{set(1'600'050, 7) + set(self + 1, v1, 7, 5 << 12) + array_read}}),
              Not(HasSubstr(set(1'600'050, 7))));
}

TEST(Passes, KeepWhatASaveAPointerOrALeftOutArgumentReads) {
  const std::string flag = set(v0, self) + set(self, 1) + line(210, {500'001, 0}) + set(self, 0);
  EXPECT_THAT(after("", {{flag}, {line(220, {0, 1})}}), HasSubstr(set(self, 1)));
  const std::string moves_its_pointer = set(v1, 15'000'120, 0, 4) + set(self, v1, 0, 4) +
                                        line(121, {self, self, 0, 32 | 1 << 16, 1}) +
                                        set(v0, self + 1);
  EXPECT_THAT(after("", {{moves_its_pointer}, {set(1'600'020, 9)}}), HasSubstr(set(1'600'020, 9)));
  EXPECT_THAT(after("", {{set(v0, 1'600'000) + set(1'600'000, 7), "VALINPUT_NUM=1\n"}}),
              HasSubstr(set(1'600'000, 7)));
}

TEST(Passes, KeepWhatADatabasesTextReads) {
  const std::string through_pointer = set(v1, 1'100'000'000, 0, 4) + line(122, {3'000'000, 2, v1});
  for (const char* text : {R"(\cself[10])", R"(\sys[108])"}) {
    for (const std::string& read : {line(122, {3'000'000, 1, 1'100'000'000}), through_pointer}) {
      if (read == through_pointer && text[1] == 's') continue;
      Project project = project_of(common_export({{work(2) + set(self, 5) + read + set(self, 0)}}));
      project.whole = true;
      DatabaseType type{
          .field_names = {"a"}, .field_defaults = {0}, .record_count = 1, .strings = {text}};
      ASSERT_TRUE(type.add_field(2000));
      for (const DatabaseKind kind : database_kinds) project.databases[kind].types = {type};
      const CostProfile profile = CostProfile::of(Engine::v2);
      const auto shown = [&] {
        return run_event(project, profile, {.event = project.scripts().front()}).strings;
      };
      const auto before = shown();
      opt::optimize(project, profile);
      EXPECT_EQ(shown(), before) << text << read;
    }
  }
}

TEST(Passes, ReadTheDatabaseOnceUnlessItCanChange) {
  const std::string read = cell(v1, 1, reads, self);
  expect("database-reads", read + cell(v1, 1, reads, v0), read + set(v0, self));
  expect_kept("database-reads", read + cell(v0, 1, 0, 5) + cell(v1, 1, reads, v0));
  expect_kept("database-reads", read + wait(1) + cell(v1, 1, reads, v0));
  expect("database-reads", cell(1, 0, reads | 512, v0), set(v0, 3));
  expect_kept("database-reads", cell(1, 0, reads | 512, v0) + set(v1, 9, 0, 16));
}

/// On Game.exe 2.10, only a read with a variable field adds a missing record.
TEST(Passes, AFieldBecomesAConstantOnlyOnceItsRecordExists) {
  const std::string first = set(self, 1) + cell(v1, self, reads, v0);
  expect("constants", first + cell(v1, self, reads, v0), first + cell(v1, 1, reads, v0));
}

TEST(Passes, MakeConditionsFastUnlessThatChangesAnother) {
  EXPECT_THAT(after("fast-conditions", {{test(9'000'013, work(1))}}),
              HasSubstr(set(1'600'099, 9'000'013, 1, 3 << 12) + "[111][4,0]<0>(1,1600099,1,2)"));
  const std::string around_a_draw = line(111, {2, 9'000'110, 8'000'005, 4, 9'000'110, 1, 2}) +
                                    line(401, {1}) + line(401, {2}) + line(499);
  EXPECT_THAT(after("fast-conditions", {{around_a_draw}}),
              HasSubstr("(2,1600099,1600098,4,1600097,1,2)"));
  std::string four_arms = line(111, {4, v0, 1, 2, v0, 2, 2, v0, 3, 2, v0, 4, 2});
  for (const std::int32_t arm : {1, 2, 3, 4})
    four_arms += line(401, {arm}) + indented(set(v1, arm) + blank());
  EXPECT_THAT(after("", {{test(9'000'013, "")}, {four_arms + line(499)}}),
              HasSubstr("(1,9000013,1,2)"));
}

TEST(Passes, TurnExitsIntoBranches) {
  const std::string unless =
      line(111, {1, v0, 1, 5}) + line(401, {1}) + indented(set(v1, 1, 0, adds)) + line(499);
  expect("", counted(1, test(v0, break_loop()) + set(v1, 1, 0, adds)), unless);
  expect("", test(v0, jump("end")) + set(v1, 1, 0, adds) + label("end") + wait(1),
         unless + wait(1));
  expect("long-break", endless(test(v0, break_loop()) + work(30)),
         endless(test(v0, end_event()) + work(30)));
}

TEST(Passes, KnowThatABreakOutsideALoopDoesNothing) {
  const std::string breaks_or_jumps = line(111, {2, v0, 1, 2, v0, 2, 2}) + line(401, {1}) +
                                      indented(break_loop() + blank()) + line(401, {2}) +
                                      indented(jump("end") + blank()) + line(499);
  const std::string below = set(v1, 1, 0, adds);
  EXPECT_THAT(after("jumps", {{breaks_or_jumps + below + label("end") + wait(1)}}),
              HasSubstr(indented(break_loop() + below)));
}

TEST(Passes, InlineOnlyAnEventThatKeepsNothing) {
  const std::string call = line(210, {500'001, 1 | 1 << 24, 4, v0});
  const std::string keys = "VALINPUT_NUM=1\nRETURN_VAL_TARGET=10\n";
  EXPECT_THAT(after("", {{call}, {set(self, 1'600'000, 3, 8192), keys}}),
              testing::StartsWith(set(v0, 12) + blank()));
  EXPECT_THAT(after("", {{call}, {set(self, 1'600'000, 0, adds), keys}}),
              testing::StartsWith(call));
}

TEST(Passes, LeaveAloneWhatCountsCommandsOrHasEditedIndents) {
  const std::string comment = line(103, {}, {"note"});
  expect_kept("", comment + set(v0, 9'000'108));
  expect_kept("", comment + indented(set(v0, 1)));
  EXPECT_THAT(after("", {{line(210, {500'001, 0}) + set(v0, 9'000'108)}, {comment}}),
              HasSubstr(comment));
}

TEST(OptimizedEngineCases, GiveWhatTheEngineDid) {
  const Scratch folder;
  for (const EngineCase& each : engine_cases()) {
    for (const char* engine : {"2", "3.5"}) {
      const std::string copy = folder.path(each.name + engine);
      const cli::Transcript made =
          run_wolfev({"optimize", each.path, "-o", copy, "--whole", "--engine", engine});
      ASSERT_EQ(made.status, Status::clean) << each.name << made.errors;
      const cli::Transcript run = run_wolfev({"run", copy, "--engine", "2", "--format", "json"});
      // Fewer commands need not reach the limit.
      if (each.is_error() &&
          run_wolfev({"run", each.path, "--engine", "2"}).output.find("commands ran") !=
              std::string::npos)
        continue;
      ASSERT_EQ(run.status, each.is_error() ? Status::faults_found : Status::clean)
          << each.name << run.errors;
      if (!each.is_error()) each.expect_state(nlohmann::json::parse(run.output));
    }
  }
}

TEST(OptimizedTimingCases, AreNoneSlowerAndRightForOtherInputs) {
  const CostProfile profile = CostProfile::of(Engine::v2);
  for (const auto& entry : std::filesystem::directory_iterator(source_path("tests/timing-cases"))) {
    if (entry.path().extension() != ".txt") continue;
    std::array projects{load_project(entry.path().string()), load_project(entry.path().string())};
    for (Project& project : projects) {
      project.engine = Engine::v2;
      project.whole = true;
    }
    opt::optimize(projects[1], profile);
    for (const std::int32_t input : {0, -977, 2'147'483'000}) {
      const auto run = [&](const Project& project) {
        return run_event(
            project, profile,
            {.event = project.scripts().front(),
             .settings = {{2'000'010, input}, {2'000'011, input / 3}, {2'000'013, -input}},
             .plan = {.calls = 2}});
      };
      const RunResult before = run(projects[0]);
      const RunResult now = run(projects[1]);
      EXPECT_EQ(now.variables, before.variables) << entry.path();
      EXPECT_LT(now.cost.units, before.cost.units) << entry.path();
    }
  }
}

}  // namespace
}  // namespace wolfev::test::passes
