#include <gmock/gmock.h>

#include "tests/support/code.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/samples.hpp"

namespace wolfev::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class GameFolder : public testing::Test {
 protected:
  void SetUp() override {
    scratch.write("雨の日 1/DATA/basicdata/COMMONEVENT.DAT", common_event_dat(0x8F));
    scratch.write("雨の日 1/DATA/basicdata/Database.dat", database_dat(0xC1));
    scratch.write("雨の日 1/DATA/basicdata/DataBase.PROJECT", database_project());
    scratch.write("雨の日 1/DATA/basicdata/game.dat", game_dat());
    scratch.write("雨の日 1/DATA/MapData/b.MPS", map_file(0x64, 0x65));
    scratch.write("雨の日 1/DATA/Maps/町/a.mps", map_file(0x64, 0x65));
    for (const char* junk :
         {"DATA/basicdata/AutoBackup1/CommonEvent.dat", "DATA/basicdata/SysDataBaseBasic.dat",
          "DATA/basicdata/TileSetData.dat", "DATA/MapData/._b.mps", "DATA/MapData/b.mps.bak",
          "DATA/MapData/b.mps.wolfx", "DATA/MapData/バックアップ/b.mps", "Data.wolf", "Game.dat",
          "Backup_Before_Ver3/Data/BasicData/CommonEvent.dat", "rain.common", "readme.txt"}) {
      scratch.write(std::string("雨の日 1/") + junk, "junk");
    }
    scratch.write("雨の日 1/Data_AutoTXT/BasicData/CommonEvent.dat.Auto.txt",
                  common_export({{work(1)}}));
    scratch.write("雨の日 1/Data_AutoTXT/BasicData/DataBase.Auto.txt", database_export());
    scratch.write("雨の日 1/Data_AutoTXT/MapData/b.mps.Auto.txt", map_export({work(1)}));
  }

  static std::vector<std::string> names_of(const Project& project) {
    std::vector<std::string> names;
    names.reserve(project.files.size());
    for (const EventFile& file : project.files)
      names.push_back(std::filesystem::path(file.path).filename());
    return names;
  }

  Scratch scratch;
};

TEST_F(GameFolder, IsFoundFromEachRootAndReadOnce) {
  for (const char* root :
       {"", "雨の日 1", "雨の日 1/", "雨の日 1/DATA", "雨の日 1/DATA/basicdata/"}) {
    const Project game = load_project(scratch.path(root));
    EXPECT_THAT(names_of(game), ElementsAre("COMMONEVENT.DAT", "b.MPS", "a.mps")) << root;
    EXPECT_TRUE(game.whole);
    EXPECT_EQ(game.engine, Engine::v2);
    EXPECT_EQ(game.settings.frames_per_second, 30);
    EXPECT_EQ(game.databases.record_name(DatabaseKind::user, 0, 0), "herb");
  }
}

TEST_F(GameFolder, TheExportIsReadWhenNamedOrAlone) {
  const auto expected = ElementsAre("CommonEvent.dat.Auto.txt", "b.mps.Auto.txt");
  EXPECT_THAT(names_of(load_project(scratch.path("雨の日 1/Data_AutoTXT"))), expected);
  std::filesystem::remove_all(scratch.path("雨の日 1/DATA"));
  const Project game = load_project(scratch.path("雨の日 1"));
  EXPECT_THAT(names_of(game), expected);
  EXPECT_EQ(game.databases.record_name(DatabaseKind::user, 0, 1), "a,b");
}

TEST_F(GameFolder, ALoneFileBorrowsNamesButIsNotWhole) {
  scratch.write("雨の日 1/DATA/basicdata/game.dat", "damaged, but not asked about");
  const Project map = load_project(scratch.path("雨の日 1/DATA/Maps/町/a.mps"));
  EXPECT_THAT(names_of(map), ElementsAre("a.mps"));
  EXPECT_FALSE(map.whole);
  EXPECT_EQ(map.common_file()->common_events.at(0).id, 7);
  EXPECT_EQ(map.databases.record_name(DatabaseKind::user, 0, 0), "herb");
}

TEST_F(GameFolder, ItsMapsShareOneReadingOfTheGame) {
  scratch.write("雨の日 1/DATA/MapData/c.mps", map_file(0x64, 0x65));
  const Loaded loaded = load({.paths = {scratch.path("雨の日 1/DATA/MapData")}});
  ASSERT_EQ(loaded.projects.size(), 1);
  EXPECT_THAT(names_of(loaded.projects[0]), ElementsAre("b.MPS", "c.mps"));
}

TEST_F(GameFolder, OtherFilesAreStillLintedBesideBadOnes) {
  scratch.write("雨の日 1/Data_AutoTXT/BasicData/DataBase.Auto.txt",
                database_export().substr(0, 300));
  scratch.write("雨の日 1/Data_AutoTXT/MapData/a.mps.Auto.txt",
                map_export({work(1)}).substr(0, 200));
  scratch.write("雨の日 1/Data_AutoTXT/MapData/b.mps.Auto.txt", map_export({line(170)}));
  const cli::Transcript result = run_wolfev({"lint", scratch.path("雨の日 1/Data_AutoTXT")});
  EXPECT_EQ(result.status, Status::bad_input);
  EXPECT_THAT(result.errors, HasSubstr("a.mps.Auto.txt:"));
  EXPECT_THAT(result.errors, HasSubstr("DataBase.Auto.txt:"));
  EXPECT_THAT(result.output, HasSubstr("unpaired-loop"));
}

TEST_F(GameFolder, AnEncryptedMapIsRefusedNotMissed) {
  std::filesystem::remove(scratch.path("雨の日 1/DATA/MapData/b.MPS"));
  const Loaded loaded = load({.paths = {scratch.path()}});
  EXPECT_THAT(loaded.problems.at(0).file, HasSubstr("b.mps.wolfx"));
  EXPECT_FALSE(loaded.projects.at(0).whole);
}

TEST_F(GameFolder, IsNotCleanWithoutItsCommonEvents) {
  std::filesystem::remove_all(scratch.path("雨の日 1/Data_AutoTXT"));
  std::filesystem::rename(scratch.path("雨の日 1/DATA/basicdata/COMMONEVENT.DAT"),
                          scratch.path("雨の日 1/DATA/basicdata/SysDatabase.dat"));
  EXPECT_THAT(run_wolfev({"lint", scratch.path("雨の日 1/DATA")}).errors,
              HasSubstr("CommonEvent.dat"));
}

TEST_F(GameFolder, IsReadOnceHoweverOftenItIsReached) {
  const Scratch other;
  std::filesystem::create_directory_symlink(scratch.path("雨の日 1"), other.path("link"));
  EXPECT_EQ(load({.paths = {other.path()}}).projects.size(), 1);
  EXPECT_EQ(load({.paths = {other.path(), scratch.path()}}).projects.size(), 1);
}

TEST(OtherFolders, CodeInAnotherEncodingIsRefusedNotMissed) {
  const Scratch scratch;
  std::string utf16 = "\xFF\xFE";
  for (const char c : work(1)) utf16 += {c, '\0'};
  scratch.write("a.txt", utf16);
  EXPECT_THAT(run_wolfev({"lint", scratch.path()}).errors, HasSubstr("--encoding"));
}

TEST(OtherFolders, AReleasedGameIsRefusedWithAdvice) {
  for (const char* archive : {"Data.wolf", "Data/BasicData.wolf"}) {
    const Scratch scratch;
    scratch.write(archive, "noise");
    EXPECT_THAT(run_wolfev({"lint", scratch.path()}).errors, HasSubstr("not the released game"));
  }
}

TEST(OtherFolders, LooseFilesAreProjectsOfTheirOwn) {
  const Scratch scratch;
  scratch.write("notes.txt", "\x82\xA0 no code here");
  EXPECT_THAT(run_wolfev({"lint", scratch.path()}).errors, HasSubstr("no game and no event file"));
  scratch.write("a.common", common_file());
  scratch.write("post/b.md", "Try:\n" + work(1));
  std::filesystem::create_directory_symlink(scratch.path(), scratch.path("post/loop"));
  const Loaded loaded = load({.paths = {scratch.path()}});
  EXPECT_TRUE(loaded.problems.empty());
  EXPECT_EQ(loaded.projects.size(), 2);
}

}  // namespace
}  // namespace wolfev::test
