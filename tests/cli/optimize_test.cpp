#include <gmock/gmock.h>

#include "tests/support/code.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/samples.hpp"

namespace wolfev::test::optimize_command {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::size_t files_in(const std::string& folder) {
  return static_cast<std::size_t>(std::distance(fs::recursive_directory_iterator(folder), {}));
}

class Release : public testing::Test {
 protected:
  static constexpr std::string_view events = "/Data_AutoTXT/BasicData/CommonEvent.dat.Auto.txt";

  cli::Transcript optimize(const std::string& place) const {
    return run_wolfev({"optimize", game, "-o", place});
  }

  Scratch folder;
  std::string original = common_export({{line(103, {}, {"note"}) + wait(1)}});
  std::string source = folder.write(std::string("ゲーム").append(events), original);
  std::string picture = folder.write("ゲーム/Data/Picture/顔.png", "PNG");
  std::string game = folder.path("ゲーム");
  std::string copy = folder.path("出力");
};

TEST_F(Release, IsAWholeCopyThatALaterRunReplaces) {
  for (int time = 0; time < 2; ++time) {
    const cli::Transcript run = optimize(copy);
    EXPECT_THAT(run.output, HasSubstr("1 event rewritten: 3 lines became 2.")) << run.errors;
  }
  EXPECT_EQ(contents_of(copy + "/Data/Picture/顔.png"), "PNG");
  EXPECT_THAT(contents_of(copy + std::string(events)),
              testing::AllOf(HasSubstr("[180]"), testing::Not(HasSubstr("note"))));
  EXPECT_EQ(contents_of(source), original);
  EXPECT_EQ(files_in(folder.path()), 2 + 2 * files_in(game) + 1);
}

TEST_F(Release, NeverReplacesAnythingElse) {
  ASSERT_EQ(optimize(copy).status, Status::clean);
  fs::create_directory_symlink(game, folder.path("link"));
  const std::string save = folder.write("出力/Save/SaveData01.sav", "hours of play");
  const std::size_t files = files_in(folder.path());
  for (const std::string& place :
       {game, game + "/release", folder.path(), folder.path("link/release"), copy, save}) {
    EXPECT_EQ(optimize(place).status, Status::bad_input) << place;
  }
  EXPECT_THAT(optimize(copy).errors, HasSubstr("出力/Save"));
  EXPECT_EQ(files_in(folder.path()), files);

  fs::remove(save);
  EXPECT_THAT(optimize(copy).errors, HasSubstr("Save"));
  fs::remove(folder.path("出力/Save"));
  fs::create_directories(folder.path("assets"));
  fs::create_directory_symlink(folder.path("assets"), game + "/Assets");
  EXPECT_THAT(optimize(folder.path("assets/out")).errors, HasSubstr("through this link"));
  EXPECT_TRUE(fs::is_empty(folder.path("assets")));
  folder.write("出力/Data/Picture/顔.png", "GIF");
  EXPECT_THAT(optimize(copy).errors, HasSubstr("顔.png"));
  EXPECT_EQ(run_wolfev({"optimize", source, "-o", picture}).status, Status::bad_input);
  EXPECT_EQ(run_wolfev({"optimize", source, "-o", source}).status, Status::bad_input);
}

TEST_F(Release, IsNotMadeFromADamagedGame) {
  folder.write("ゲーム/Data_AutoTXT/MapData/Map001.mps.Auto.txt",
               "[MAPDATA_TEXT_OUTPUT]\nWoditorEvCOMMAND_START\n[1");
  EXPECT_EQ(optimize(copy).status, Status::bad_input);
  EXPECT_EQ(files_in(folder.path()), 1 + files_in(game));
}

TEST(OptimizeOnly, GivesCodeToPasteThatLintNoLongerFinds) {
  const std::string comment = line(103, {}, {"note"});
  const std::string snippet =
      block(comment + counted(200, endless(when(break_loop()) + work(150))));
  EXPECT_THAT(run_wolfev_on(snippet, {"lint"}).output,
              HasSubstr("`wolfev optimize --only long-break`"));
  const cli::Transcript fixed = run_wolfev_on(snippet, {"optimize", "--only", "long-break"});
  EXPECT_THAT(fixed.output, HasSubstr(comment));
  EXPECT_THAT(
      run_wolfev_on(fixed.output, {"lint", "--notes"}).output,
      testing::AllOf(testing::Not(HasSubstr("long-break")), testing::Not(HasSubstr("error["))));
  EXPECT_THAT(run_wolfev_on(snippet, {"optimize", "--only", "missing-label"}).errors,
              HasSubstr("long-break"));
}

TEST(OptimizeExplain, SaysWhatWasLeftAlone) {
  const std::string report =
      run_wolfev_on(work(1) + indented(work(1)), {"optimize", "--explain"}).errors;
  EXPECT_THAT(report, testing::AllOf(HasSubstr("at line 1"), HasSubstr("have not been measured"),
                                     HasSubstr("--whole")));
}

TEST(OptimizeCommand, RefusesAnEngineOlderThanTheFile) {
  const Scratch folder;
  const std::string file = folder.write("CommonEvent.dat", common_event_dat(0x93));
  const cli::Transcript result =
      run_wolfev({"optimize", file, "--engine", "2", "-o", folder.path("new")});
  EXPECT_EQ(result.status, Status::bad_input);
  EXPECT_THAT(result.errors, HasSubstr("saved for engine 3.5"));
  EXPECT_FALSE(fs::exists(folder.path("new")));
}

}  // namespace
}  // namespace wolfev::test::optimize_command
