#include "driver/profile_file.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/code.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

namespace wolfev::test {
namespace {

using testing::HasSubstr;

class ProfiledGame : public testing::Test {
 protected:
  ProfiledGame() {
    game.write("Data_AutoTXT/BasicData/CommonEvent.dat.Auto.txt",
               common_export({{counted(0, work(100))}}));
    game.write("game.EXE", "1234");
  }

  /// As format 1 has it.
  void write_profile(std::string_view measured) const {
    game.write("wolfev-profile.json",
               fmt::format(R"({{"wolfev_profile": 1, "engine": "3.5", "game_exe_bytes": 4,
        "switches": {{"slow_conditions_spread": true, "fast_conditions_try_three": false,
                      "plain_jumps_search": false, "comments_merge": false}},
        "measured": {{{}}}, "estimated": {{"call": 99, "from_a_later_wolfev": 1}}}})",
                           measured));
  }
  cli::Transcript command(const char* name) const {
    return run_wolfev({name, game.path(), "--engine", "3.5"});
  }
  CostProfile profile() const {
    Project project = load_project(game.path());
    project.engine = Engine::v3_5;
    return profile_for(project);
  }

  Scratch game;
};

TEST_F(ProfiledGame, EveryCommandPicksItsProfileUp) {
  EXPECT_FALSE(profile().has_measured_scans());
  write_profile(
      R"("forward_scan_line": 70, "backward_scan_line": 0, "jump_scan_line": 0, "skip_loop": 0)");
  EXPECT_TRUE(profile().has_measured_scans());
  EXPECT_TRUE(profile().slow_conditions_spread);
  EXPECT_EQ(profile()[Figure::call].units, 99);
  EXPECT_TRUE(profile()[Figure::call].assumed);
  // 101 lines lie between the loop's ends.
  EXPECT_THAT(command("loops").output,
              testing::AllOf(HasSubstr("7,070"), HasSubstr("as calibrated")));
  EXPECT_THAT(command("run").output, HasSubstr("cost 7,1"));
  EXPECT_THAT(run_wolfev({"lint", game.path(), "--engine", "3.5", "--notes"}).output,
              HasSubstr("7,070"));
}

TEST_F(ProfiledGame, OneFromAnotherEngineIsPassedOver) {
  write_profile("");
  EXPECT_THAT(run_wolfev({"run", game.path(), "--engine", "2"}).errors,
              HasSubstr("another engine"));
  game.write("game.EXE", "a newer one");
  EXPECT_FALSE(profile().calibrated);
  for (const char* name : {"lint", "run", "loops", "cpp"}) {
    EXPECT_THAT(command(name).errors, HasSubstr("another engine"));
    EXPECT_EQ(command(name).status, Status::clean);
  }
}

TEST_F(ProfiledGame, ADamagedOneIsRefused) {
  for (const char* measured : {R"("call": -1)", R"("second": 0)", R"("call": "1")", "["}) {
    write_profile(measured);
    EXPECT_THAT(command("lint").errors,
                testing::AllOf(HasSubstr("damaged"), HasSubstr("wolfev-profile.json")));
  }
  game.write("wolfev-profile.json", R"({"wolfev_profile": 2})");
  EXPECT_THAT(command("lint").errors, HasSubstr("later wolfev"));
}

}  // namespace
}  // namespace wolfev::test
