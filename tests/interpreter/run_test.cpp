#include "interpreter/run.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "model/variable_spelling.hpp"
#include "tests/support/code.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/samples.hpp"
#include "tests/support/workloads.hpp"

namespace wolfev::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

json run(const std::string& text, std::vector<std::string> options = {}) {
  options.insert(options.begin(), {"run", "--format", "json"});
  const cli::Transcript result = run_wolfev_on(text, options);
  json out = json::parse(result.output);
  EXPECT_EQ(result.status, out.contains("error") ? Status::faults_found : Status::clean);
  return out;
}

std::string add(std::int32_t variable, std::int32_t amount = 1) {
  return line(121, {variable, amount, 0, 256});
}

/// With the changeable database of the engine cases: three records of hp, title and mp.
json run_with_database(const std::string& code) {
  const Scratch game;
  game.write("BasicData/CommonEvent.dat.Auto.txt", common_export({{code, ""}}));
  game.write("BasicData/CDataBase.Auto.txt",
             contents_of(source_path("tests/engine-cases/db-read/BasicData/CDataBase.Auto.txt")));
  return json::parse(
      run_wolfev({"run", game.path(), "--engine", "2", "--format", "json"}).output)["variables"];
}

TEST(VariableSpelling, ReadsTheEditorsNamesInAnyCase) {
  for (const auto& [text, address] : {std::pair{"cself10", 1600010},
                                      {"V3", 2000003},
                                      {"v2-6", 2200006},
                                      {"SELF0", 1100000},
                                      {"s7", 3000007},
                                      {"Sys108", 9000108}}) {
    EXPECT_EQ(parse_variable(text)->address(), address);
  }
  for (const char* text : {"", "V", "V-1", "CSelf100", "V10-0", "S1-1", "V99999999999", "5"}) {
    EXPECT_FALSE(parse_variable(text)) << text;
  }
}

TEST(Run, TakesAnEventByNameWithArgumentsOnEachCall) {
  const json out =
      run(common_export({{"", ""},
                         {add(1600000) + add(2000000, 1600000) + line(122, {3000000, 257, 1600005}),
                          "COMMON_NAME=表\nRETURN_VAL_TARGET=0\n"}}),
          {"--event", "表", "--arg", "4", "--arg", "x", "--set", "v0=100", "--repeat", "3"});
  EXPECT_EQ(out["variables"], json({{"2000000", 115}}));
  EXPECT_EQ(out["strings"], json({{"3000000", "xxx"}}));
  EXPECT_EQ(out["result"], 5);
  EXPECT_EQ(out["frames"], 3);
  EXPECT_EQ(out["commands"], 15);
}

TEST(Run, TakesFullWidthDigitsForANumber) {
  EXPECT_EQ(run(add(2000000, 1600000), {"--arg", "１０"})["variables"]["2000000"], 10);
}

TEST(Run, EventsThatComeFirstLeaveTheirStateAndNothingElse) {
  const std::string game =
      common_export({{add(2000000, 5) + line(101, {}, {"hello"}) + add(2000001, 5)},
                     {line(121, {2000000, 3, 0, 0x300})},
                     {add(2000002, 2000000) + add(2000003, 2000001)}});
  const json out =
      run(game, {"--after", "0", "--after", "1", "--event", "2", "--set", "V1=7", "--profile"});
  const json alone = run(game, {"--event", "2"});
  EXPECT_EQ(out["variables"]["2000002"], 15);
  EXPECT_EQ(out["variables"]["2000003"], 7);
  for (const char* key : {"commands", "frames", "cost", "trace"}) EXPECT_EQ(out[key], alone[key]);
  EXPECT_EQ(out["profile"]["events"].size(), 1);
}

TEST(Run, ListsTheCellsThatItChanged) {
  const Scratch game;
  const std::vector<std::string> no_names(4);
  game.write("BasicData/CommonEvent.dat.Auto.txt",
             common_export(
                 {{line(250, {0, 0, 0, 0, 20}, no_names) + line(250, {0, 1, 0, 0, -3}, no_names) +
                   line(250, {0, 3, 0, 0, 9}, no_names)}}));
  game.write("BasicData/CDataBase.Auto.txt", database_export());
  EXPECT_THAT(run_wolfev({"run", game.path()}).output,
              HasSubstr("\ncdb[0:0:0] items / herb / price = 20 (was 15)\ncdb[0:3:0] items / price "
                        "= 9 (was 5)\n\n"));
  const json cells =
      json::parse(run_wolfev({"run", game.path(), "--format", "json"}).output)["cells"];
  ASSERT_EQ(cells.size(), 2);
  EXPECT_EQ(cells[1], json({{"database", "cdb"},
                            {"type", 0},
                            {"record", 3},
                            {"field", 0},
                            {"names", {"items", "", "price"}},
                            {"before", 5},
                            {"after", 9}}));
}

TEST(Run, LaterEnginesTellTheirVersionAndScreen) {
  const std::string code = add(2000000, 9000115) + add(2000001, 9000116) + add(2000002, 9000117);
  EXPECT_EQ(run(code, {"--engine", "2"})["variables"], json::object());
  EXPECT_EQ(run(code, {"--engine", "3"})["variables"]["2000000"], 300);
  const Scratch game;
  game.write("BasicData/CommonEvent.dat.Auto.txt", common_export({{code}}));
  game.write("BasicData/Game.dat.Auto.txt",
             "[GAMESETTING_TEXT_OUTPUT]\nDISPLAY_SIZE_WIDTH=960\nDISPLAY_SIZE_HEIGHT=540\n");
  EXPECT_EQ(json::parse(run_wolfev({"run", game.path(), "--engine", "3.5", "--format", "json"})
                            .output)["variables"],
            json({{"2000000", 350}, {"2000001", 960}, {"2000002", 540}}));
  EXPECT_THAT(run_wolfev({"cpp", game.path()}).output, HasSubstr("screen_width = 960;"));
}

TEST(Run, TheTraceWordsAndPlacesWhatIsNotModelled) {
  const std::string code = add(2000000, 4) + line(130, {-2, 2000000, 7, 1, 0}) +
                           line(140, {0x2000020, 0, 0, 0, 100, 100}, {"a.ogg<\\n>80<\\n>108"});
  EXPECT_THAT(run_wolfev_on(code, {"run"}).output,
              testing::AllOf(HasSubstr("frame 0  not modelled: ■Transfer"),
                             HasSubstr("(Block 0, line 1; V0 = 4)"),
                             HasSubstr(R"(play SE "a.ogg" (80, 108))")));
  EXPECT_EQ(run(code)["trace"][0]["line"], 1);
}

TEST(Run, RefusesOddOptions) {
  for (const std::vector<std::string>& options :
       std::vector<std::vector<std::string>>{{"--event", "9"},
                                             {"--after", "9"},
                                             {"--arg", "99999999999"},
                                             {"--set", "V0"},
                                             {"--set", "V0=x"},
                                             {"--set", "Q1=1"},
                                             {"--repeat", "0"},
                                             {"--frames", "99999999999"},
                                             {"--keys", "1,,2"},
                                             {"--period", "nan"},
                                             {"--page", "1"},
                                             {"--map", "x"}}) {
    EXPECT_EQ(run_wolfev_on(block(work(1)), {"run", options[0], options[1]}).status,
              Status::bad_input)
        << options[1];
  }
}

TEST(Run, ParallelEventsRunOnceAFrameWhileTheCallWaits) {
  const std::string game = common_export({{wait(3), ""}, {add(2000000), "TRIGGER=35\n"}});
  EXPECT_EQ(run(game)["variables"]["2000000"], 3);
  EXPECT_EQ(run(game, {"--frames", "10"})["variables"]["2000000"], 10);
  EXPECT_EQ(run(game, {"--frames", "10", "--event", "1"})["variables"]["2000000"], 10);
  EXPECT_TRUE(run(game, {"--alone"})["variables"].empty());
}

TEST(Run, AParallelEventStartsOverAfterItsConditionFails) {
  const json out = run(common_export(
      {{add(2000001) + wait(1) + add(2000001, -1) + wait(5) + add(2000001) + wait(1), ""},
       {add(2000002) + wait(2) + add(2000003),
        "TRIGGER=34\nTRIGGER_TARGET=2000001\nTRIGGER_VAL=1\n"}}));
  EXPECT_EQ(out["variables"], json({{"2000001", 1}, {"2000002", 2}}));
}

TEST(Run, OnlyTheLastReservationRunsAndAfterTheEvent) {
  const json out =
      run(common_export({{line(211, {500001, 0}) + line(211, {500002, 0}) + add(2000000), ""},
                         {add(2000001), ""},
                         {add(2000002, 2000000), ""}}));
  EXPECT_EQ(out["variables"], json({{"2000000", 1}, {"2000002", 1}}));
}

TEST(Run, AMapEventClampsAndHasItsSelfVariables) {
  const json out = run(map_export({line(121, {1100000, 999999, 999999, 8192}), ""}));
  EXPECT_EQ(out["self"], json({{"1100000", 2000000000}}));
}

TEST(Run, AFaultNamesItsLineAndCallers) {
  const std::string crash =
      line(121, {2000000, -2147483647, 1, 4096}) + line(121, {2000000, -1, 0, 1024});
  const json error =
      run(common_export({{work(2) + line(210, {500001, 0}), ""}, {crash, ""}}))["error"];
  EXPECT_EQ(error["kind"], "crash");
  EXPECT_EQ(error["event"], 1);
  EXPECT_EQ(error["line"], 1);
  EXPECT_EQ(error["stack"][1]["line"], 2);
}

TEST(Run, WhatNeverEndsOrFillsMemoryIsStopped) {
  const std::string doubling =
      line(122, {3000000, 0, 0}, {"x"}) + endless(line(122, {3000000, 257, 3000000}));
  for (const std::string& code :
       {endless(wait(1)), doubling, line(121, {1600000, 1, 0, 65536, 2147483647})}) {
    EXPECT_EQ(run(block(code))["error"]["kind"], "limit");
  }
  EXPECT_EQ(run(block(endless(wait(1))), {"--frames", "5"})["finished"], false);
}

TEST(Run, TheHostTakesInputAndTouchesNoFile) {
  const Scratch folder;
  const std::string file = folder.path("out.txt");
  const std::string choice = line(102, {2}, {"a", "b"}) + line(401, {2}) + indented(blank()) +
                             line(401, {3}) + indented(add(2000000) + blank()) + line(499);
  const json out =
      run(block(choice + line(123, {2000001, 128 | 16}) + line(122, {3000000, 0, 0}, {"kept"}) +
                line(122, {3000000, 6 << 8, 0}, {file}) + line(122, {3000001, 5 << 8, 0}, {file}) +
                line(777) + line(777)),
          {"--choices", "2", "--keys", "11,10"});
  EXPECT_EQ(out["variables"], json({{"2000000", 1}, {"2000001", 10}}));
  EXPECT_EQ(out["strings"]["3000001"], "kept");
  EXPECT_FALSE(std::filesystem::exists(file));
  EXPECT_EQ(out["notes"], json::array({"not modelled: command 777"}));
}

TEST(Run, HasTheOperatorsAndArraysOf350) {
  const std::vector<std::string> names{"", "", "", ""};
  const std::string code =
      line(121, {2000000, 5, -2, 9 << 12}) + line(121, {2000001, 5, 0, 12 << 8}) +
      line(121, {2000002, 6, 3, 8 << 12}) + line(255, {1, 0, 10002, 0x300, 7}, names) +
      line(255, {1, 1, 2, 0x1300, 2000003}, names);
  EXPECT_EQ(run(block(code))["variables"],
            json({{"2000000", 1}, {"2000001", 2236}, {"2000002", 5}, {"2000003", 7}}));
  EXPECT_EQ(run(block(code), {"--engine", "2"})["notes"].size(), 2U);
}

// The values of the next two were read from Game.exe 2.10.

TEST(Run, OnlyASlowReadAddsRecords) {
  const std::vector<std::string> names{"", "", "", ""};
  const auto count_into = [&](std::int32_t variable) {
    return line(250, {0, -1, 0, 4096, variable}, names);
  };
  EXPECT_EQ(
      run_with_database(line(250, {0, 20, 0, 4096, 1600000}, names) +
                        line(250, {0, 25, -2, 0, 0}, names) + count_into(2000000) +
                        line(250, {0, 21, 1600001, 4096, 1600000}, names) + count_into(2000001)),
      json({{"2000000", 3}, {"2000001", 22}}));
}

TEST(Run, AWriteToACellsAddressWrapsAndIsLostOnceItsTypeGrows) {
  const std::vector<std::string> names{"", "", "", ""};
  EXPECT_EQ(run_with_database(
                line(121, {1100000000, -2000000000, 2, 8192}) + line(250, {0, 50, 0, 0, 1}, names) +
                line(121, {1100000000, 7, 0, 0}) + line(250, {0, 0, 0, 4096, 2000000}, names)),
            json({{"2000000", 294967296}}));
}

TEST(Run, AProfileShowsScansApart) {
  const std::string code = block(endless(break_loop() + work(99)));
  const json top = run(code, {"--engine", "2", "--profile"})["profile"]["lines"][0];
  EXPECT_EQ(top["line"], 1);
  EXPECT_NEAR(top["scans"].get<double>(), 2.1 + 0.89 * 100, 0.01);
  EXPECT_THAT(run_wolfev_on(code, {"run", "--format", "folded"}).output,
              HasSubstr("Block 0;scans 91\n"));
  EXPECT_THAT(run_wolfev_on(code, {"run", "--profile", "--lang", "ja"}).output,
              HasSubstr("ループ中断"));
}

using RunCorpus = CorpusTest;

TEST_F(RunCorpus, WorkloadsMatchTheEngine) {
  for (const auto make : {basic_system_workloads, script_workload}) {
    const WorkloadGame game = make();
    for (const Workload& each : game.workloads) {
      const RunResult result =
          run_event(game.project, CostProfile::of(Engine::v2),
                    {.event = game.project.scripts().at(static_cast<std::size_t>(each.event)),
                     .plan = {.alone = true}});
      EXPECT_FALSE(result.fault) << each.name;
      each.expect_results(result.variables);
      if (each.name == "script") EXPECT_EQ(result.strings.at(3000001), "-343");
    }
  }
}

}  // namespace
}  // namespace wolfev::test
