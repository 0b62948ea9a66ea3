#include <gmock/gmock.h>

#include "parser/binary/database.hpp"
#include "parser/binary/game_settings.hpp"
#include "parser/event_file.hpp"
#include "parser/text/database_export.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/samples.hpp"

namespace wolfev::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

struct Version {
  std::string name;
  std::string bytes;
  Engine engine;
};

std::vector<Version> versions() {
  return {{"a.dat", common_event_dat(0x8F, false), Engine::v2},
          {"a.dat", common_event_dat(0x8F), Engine::v2},
          {"a.dat", common_event_dat(0x90), Engine::v3},
          {"a.dat", common_event_dat(0x91), Engine::v3},
          {"a.dat", common_event_dat(0xC9), Engine::v3},
          {"a.dat", common_event_dat(0xCA), Engine::v3},
          {"a.dat", common_event_dat(0x93), Engine::v3_5},
          {"a.dat", common_event_dat(0xCC), Engine::v3_5},
          {"a.common", common_file(), Engine::v2},
          {"a.mps", map_file(0x64, 0x65), Engine::v2},
          {"a.mps", map_file(0x64, 0x66), Engine::v3},
          {"a.mps", map_file(0x65, 0x67), Engine::v3},
          {"a.mps", map_file(0x67, 0x69), Engine::v3_5}};
}

std::string binary_refusal(const std::string& name, const std::string& bytes) {
  const Scratch scratch;
  const cli::Transcript result = run_wolfev({"lint", scratch.write(name, bytes)});
  EXPECT_EQ(result.status, Status::bad_input) << name;
  EXPECT_EQ(result.output, "");
  EXPECT_THAT(result.errors, HasSubstr(name));
  EXPECT_THAT(result.errors, HasSubstr("help: "));
  return result.errors;
}

std::string patched(std::string bytes, std::size_t offset, const std::string& patch) {
  return bytes.replace(offset, patch.size(), patch);
}

TEST(BinaryFiles, EveryVersionIsReadAndWrittenBack) {
  for (const Version& version : versions()) {
    const Project project = project_of(version.bytes);
    EXPECT_EQ(project.engine, version.engine);
    EXPECT_EQ(write_event_file(project.files.front()), version.bytes);
    EXPECT_EQ(run_wolfev_on(version.bytes, {"show", "--format", "code"}).output, sample_code);
  }
}

TEST(BinaryFiles, ACommonEventHasItsSettings) {
  const Project project = project_of(common_event_dat(0x8F));
  const CommonEvent& event = project.files.front().common_events.at(0);
  EXPECT_EQ(event.id, 7);
  EXPECT_EQ(project.scripts().at(0).event_name(), "表");
  EXPECT_EQ(event.condition.trigger(), Trigger::always_parallel);
  EXPECT_EQ(event.condition.comparison(), Comparison::equal);
  EXPECT_EQ(event.parameters,
            (Parameters{1, 0, {"size"}, {InputMode::choice}, {{"big"}}, {{5}}, {8}}));
  EXPECT_EQ(event.self_names.at(10), "sum");
  EXPECT_EQ(event.result, (EventResult{true, "total", 10}));
}

TEST(BinaryFiles, APageHasItsSettings) {
  const Project project = project_of(map_file(0x67, 0x69));
  const Map& map = *project.files.front().map;
  const Page& page = map.events.at(0).pages.at(0);
  EXPECT_EQ(map.layers, 4);
  EXPECT_EQ(page.trigger, PageTrigger::parallel);
  EXPECT_EQ(page.conditions[0], (PageCondition{0x21, 2'000'003, 6}));
  EXPECT_TRUE(page.conditions[0].in_use());
  EXPECT_FALSE(page.conditions[1].in_use());
}

TEST(BinaryFiles, EveryTruncationIsRefusedWithAnOffset) {
  for (const Version& version : versions()) {
    const std::string extension = version.name.substr(1);
    for (std::size_t size = 0; size < version.bytes.size(); ++size) {
      Storage storage;
      try {
        read_event_file({version.bytes.substr(0, size), extension}, storage);
        ADD_FAILURE() << "accepted " << size << " bytes";
      } catch (const Refusal& refusal) {
        EXPECT_THAT(refusal.what(), HasSubstr("cut short"));
        EXPECT_LE(std::get<ByteOffset>(refusal.diagnostic.place).offset, size);
      }
    }
  }
}

TEST(BinaryFiles, RefusalsSayWhatTheFileIs) {
  const std::string plain = common_event_dat(0x8F);
  const std::string packed = common_event_dat(0x93);
  const std::string noise = "\x11\x22\x33\x44\x55\x66\x77\x88\x99\xAA\xBB\xCC";
  const std::vector<std::array<std::string, 4>> cases{
      {"a.dat", patched(plain, 10, "\x92"), "unknown version marker 92", "offset 10"},
      {"a.mps", patched(map_file(0x64, 0x65), 20, "f"), "marker 66/65", "offset 20"},
      {"a.common", patched(common_file(), 0, "n"), "marker 6E380C03", "offset 0"},
      {"a.dat", patched(plain, 11, "\xFF\xFF\xFF\x7F"), "count of 2147483647", "offset 11"},
      {"a.dat", patched(plain, 11, "\xFF\xFF\xFF\xFF"), "count of -1", "offset 11"},
      {"a.dat", patched(plain, 15, "\x01"), "expected the byte 8E but found 01", "offset 15"},
      {"a.dat", plain + "xy", "2 more bytes", fmt::format("offset {}", plain.size())},
      {"a.dat", patched(packed, 11, "\xFF\xFF\xFF\x7F"), "cannot unpack to", "offset 11"},
      {"a.dat", patched(packed, 11, "\x01\x00"s), "does not unpack", "offset 19"},
      {"a.dat", packed.substr(0, 11) + compressed("\0\0\0\0?"s), "byte 92", "4 of the unpacked"},
      {"a.dat", patched(noise, 1, "P"), "protected", "turn protection off"},
      {"a.mps", noise, "encrypted", "later editor"},
      {"a.mps.wolfx", noise, "encrypted by the Pro", "original"},
      {"a.dat", "WOLFX" + noise, "encrypted by the Pro", "original"},
      {"Data.wolf", noise, "release archive", "project folder"},
      {"Data.pak", "DX\x08\x00"s + noise, "release archive", "project folder"},
      {"DataBase.dat", database_dat(0xC1), "not one that holds events", "CommonEvent.dat"},
  };
  for (const auto& [name, bytes, cause, detail] : cases) {
    EXPECT_THAT(binary_refusal(name, bytes), testing::AllOf(HasSubstr(cause), HasSubstr(detail)));
  }
}

TEST(BinaryFiles, AFilePastTheLimitIsRefusedUnread) {
  const Scratch scratch;
  const std::string path = scratch.write("huge.txt", "");
  std::filesystem::resize_file(path, (256U << 20U) + 1);
  EXPECT_THAT(run_wolfev({"lint", path}).errors, HasSubstr("limit of 256 MiB"));
}

void expect_items(const Database& database) {
  const DatabaseType& type = database.types.at(0);
  EXPECT_EQ(type.name, "items");
  EXPECT_THAT(type.field_names, ElementsAre("price", "text"));
  EXPECT_THAT(type.field_defaults, ElementsAre(5, 0));
  EXPECT_THAT(type.record_names, ElementsAre("herb", "a,b"));
  EXPECT_EQ(type.record_count, 2);
  EXPECT_EQ(type.number(1, type.fields.at(0)), -3);
  EXPECT_EQ(type.string(1, type.fields.at(1)), "say \"hi\",\nbye");
}

TEST(Databases, EveryVersionAndTheExportHoldTheSameTable) {
  Storage storage;
  for (const int marker : {0xC1, 0xC2, 0xC3, 0xC4}) {
    Database database =
        binary::read_database_values(storage.keep_text(database_dat(marker)), storage);
    binary::read_database_names(storage.keep_text(database_project()), storage, database);
    expect_items(database);
  }
  std::string with_crlf;
  for (const char c : database_export()) with_crlf += c == '\n' ? "\r\n" : std::string(1, c);
  expect_items(text::read_database_export(storage.keep_text(database_export()), storage));
  expect_items(text::read_database_export(with_crlf, storage));
}

TEST(Databases, RecordNamesFollowTheirSource) {
  Databases databases;
  DatabaseType by_string{
      .name = "skills", .record_name_source = 1, .record_count = 1, .strings = {"fire"}};
  ASSERT_TRUE(by_string.add_field(2000));
  databases[DatabaseKind::user].types = {
      {.record_names = {"herb"}}, by_string, {.record_name_source = 2}};
  databases[DatabaseKind::changeable].types = {
      {.record_name_source = 20'000},
      {.record_name_source = 120'000, .record_name_type = "skills"},
      {.record_name_source = 30'002}};
  EXPECT_EQ(databases.record_name(DatabaseKind::user, 2, 0), "fire");
  EXPECT_EQ(databases.record_name(DatabaseKind::changeable, 0, 0), "herb");
  EXPECT_EQ(databases.record_name(DatabaseKind::changeable, 1, 0), "fire");
  EXPECT_EQ(databases.record_name(DatabaseKind::changeable, 2, 0), "")
      << "a type that names itself";
  EXPECT_EQ(databases.record_name(DatabaseKind::user, 0, -1), "");
}

TEST(DatabaseValues, AreWrittenAsTheyWereRead) {
  Storage storage;
  const std::string plain = database_dat(0xC1);
  EXPECT_EQ(binary::write_database_values(binary::read_database_values(plain, storage), plain),
            plain);
  const std::string packed = database_dat(0xC4);
  const std::string again =
      binary::write_database_values(binary::read_database_values(packed, storage), packed);
  EXPECT_EQ(binary::read_database_values(again, storage).types.at(0).numbers,
            std::vector({15, -3}));
}

TEST(GameSettings, AreReadAndCheckedAgainstTheirSize) {
  Storage storage;
  EXPECT_EQ(binary::read_game_settings(game_dat(), storage), (GameSettings{30, 32, 960, 540}));
  EXPECT_THROW(binary::read_game_settings(game_dat() + "\xC2", storage), Refusal);
}

}  // namespace
}  // namespace wolfev::test
