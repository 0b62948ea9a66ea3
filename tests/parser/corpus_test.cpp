#include <algorithm>
#include <map>

#include <gtest/gtest.h>
#include <lz4.h>

#include "parser/event_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

namespace wolfev::test {
namespace {

using Corpus = CorpusTest;

/// The header and unpacked body, by liblz4 alone.
std::string unpacked(const std::string& file, std::size_t header_size) {
  const std::size_t block = header_size + 8;
  std::string body(8U << 20U, '\0');
  const int size =
      LZ4_decompress_safe(&file[block], body.data(), static_cast<int>(file.size() - block),
                          static_cast<int>(body.size()));
  EXPECT_GT(size, 0);
  return file.substr(0, header_size + 4) + body.substr(0, static_cast<std::size_t>(size));
}

TEST_F(Corpus, EveryEventFileComesBackByteForByte) {
  const Loaded loaded = load({.paths = {corpus_path(), corpus_path("soto/Data_AutoTXT"),
                                        corpus_path("wolfcli/BrainFk_minimal.common")}});
  ASSERT_TRUE(loaded.problems.empty()) << loaded.problems.front().file;
  std::size_t files = 0;
  for (const Project& project : loaded.projects) {
    for (const EventFile& file : project.files) {
      ++files;
      const std::string original = contents_of(file.path);
      const std::string written = write_event_file(file);
      const auto* layout = std::get_if<BinaryLayout>(&file.layout);
      if (layout != nullptr && layout->compressed) {
        const std::size_t header = layout->header.size();
        EXPECT_TRUE(unpacked(written, header) == unpacked(original, header)) << file.path;
      } else {
        EXPECT_TRUE(written == original) << file.path;
      }
    }
  }
  const auto holds_events = [](const std::filesystem::directory_entry& entry) {
    const std::string name = entry.path().filename();
    return name.starts_with("CommonEvent") || name.ends_with(".common") ||
           name.find(".mps") != std::string::npos;
  };
  EXPECT_EQ(files, std::ranges::count_if(
                       std::filesystem::recursive_directory_iterator(corpus_path()), holds_events));
}

// The figures are the corpus's own, counted by an independent reader.
TEST_F(Corpus, GamesHaveTheirRecordedSizesAndVersions) {
  struct Size {
    std::size_t events, event_commands, maps, map_commands;
    Engine engine;
  };
  const std::map<std::string, Size> games{
      {"soto", {225, 26'488, 15, 1'103, Engine::v3_5}},
      {"niyoniyo", {955, 82'133, 21, 290, Engine::v3_5}},
      {"online-test", {10, 123, 1, 0, Engine::v3_5}},
      {"tri-color", {265, 27'850, 26, 1'123, Engine::v3}},
      {"yofukasi", {225, 26'416, 16, 1'205, Engine::v3}},
      {"eruna", {225, 26'257, 24, 290, Engine::v3}},
      {"riaju-gari", {226, 25'708, 4, 999, Engine::v2}},
      {"wolfcli", {304, 30'963, 0, 0, Engine::v2}},
      {"legend-of-alten", {250, 25'675, 29, 2'026, Engine::v2}},
      {"sample-1.30", {120, 15'764, 4, 509, Engine::v2}},
      {"sample-game-en-text", {225, 26'480, 4, 850, Engine::v3_5}},
  };
  for (const auto& [name, expected] : games) {
    SCOPED_TRACE(name);
    const Project game = load_project(corpus_path(name));
    std::size_t event_commands = 0;
    std::size_t map_commands = 0;
    for (const ScriptRef& ref : game.scripts()) {
      (ref.page ? map_commands : event_commands) += ref.script->commands.size();
    }
    EXPECT_TRUE(game.whole);
    EXPECT_EQ(game.engine, expected.engine);
    EXPECT_EQ(game.common_file()->common_events.size(), expected.events);
    EXPECT_EQ(event_commands, expected.event_commands);
    EXPECT_EQ(game.files.size() - 1, expected.maps);
    EXPECT_EQ(map_commands, expected.map_commands);
  }
}

TEST_F(Corpus, CodeShownForBinariesIsTheEditorsExport) {
  const Project exported = load_project(corpus_path("soto/Data_AutoTXT"));
  std::string blocks;
  for (const EventFile& file : exported.files) {
    const std::string text = contents_of(file.path);
    const std::string end = "WoditorEvCOMMAND_END\n";
    for (std::size_t at = 0; (at = text.find("WoditorEvCOMMAND_START", at)) != std::string::npos;) {
      const std::size_t length = text.find(end, at) + end.size() - at;
      blocks += text.substr(at, length);
      at += length;
    }
  }
  EXPECT_TRUE(run_wolfev({"show", "--format", "code", corpus_path("soto/Data")}).output == blocks);
}

class BinaryAndText : public CorpusTest {
 protected:
  void SetUp() override {
    CorpusTest::SetUp();
    if (IsSkipped()) return;
    binary = load_project(corpus_path("soto"));
    text = load_project(corpus_path("soto/Data_AutoTXT"));
  }

  Project binary;
  Project text;
};

TEST_F(BinaryAndText, AgreeOnCommonEvents) {
  ASSERT_EQ(binary.files.front().format, EventFormat::common_event_dat);
  const std::vector<CommonEvent>& events = binary.files.front().common_events;
  for (std::size_t i = 0; i < events.size(); ++i) {
    const CommonEvent& other = text.files.front().common_events.at(i);
    EXPECT_EQ(events[i].name, other.name);
    EXPECT_EQ(events[i].condition, other.condition);
    EXPECT_EQ(events[i].result, other.result);
    EXPECT_EQ(events[i].self_names, other.self_names);
    EXPECT_EQ(events[i].parameters.names, other.parameters.names);
    EXPECT_EQ(events[i].parameters.modes, other.parameters.modes);
    EXPECT_EQ(events[i].parameters.defaults, other.parameters.defaults);
  }
  EXPECT_EQ(binary.settings, text.settings);
}

TEST_F(BinaryAndText, AgreeOnMapPages) {
  const std::vector<ScriptRef> scripts = binary.scripts();
  const std::vector<ScriptRef> others = text.scripts();
  ASSERT_EQ(scripts.size(), others.size());
  for (std::size_t i = 0; i < scripts.size(); ++i) {
    if (!scripts[i].page) continue;
    EXPECT_EQ(scripts[i].event_id(), others[i].event_id());
    EXPECT_EQ(scripts[i].event_name(), others[i].event_name());
    const Page& page = scripts[i].map_event->pages.at(*scripts[i].page - 1);
    const Page& other = others[i].map_event->pages.at(*others[i].page - 1);
    EXPECT_EQ(page.graphic, other.graphic);
    EXPECT_EQ(page.trigger, other.trigger);
    EXPECT_EQ(page.conditions, other.conditions);
    EXPECT_EQ(page.route, other.route);
    EXPECT_EQ(page.options, other.options);
  }
}

TEST_F(BinaryAndText, AgreeOnDatabases) {
  const auto without_cr = [](const std::vector<std::string_view>& strings) {
    std::vector<std::string> plain(strings.begin(), strings.end());
    for (std::string& each : plain) std::erase(each, '\r');
    return plain;
  };
  for (const DatabaseKind kind : database_kinds) {
    const std::vector<DatabaseType>& types = binary.databases[kind].types;
    ASSERT_EQ(types.size(), text.databases[kind].types.size());
    for (std::int32_t number = 0; number < std::ssize(types); ++number) {
      const DatabaseType& type = *binary.databases[kind].type(number);
      const DatabaseType& other = *text.databases[kind].type(number);
      EXPECT_EQ(type.name, other.name);
      EXPECT_EQ(type.field_names, other.field_names);
      EXPECT_EQ(type.field_defaults, other.field_defaults);
      EXPECT_EQ(type.fields, other.fields);
      EXPECT_EQ(type.numbers, other.numbers);
      EXPECT_EQ(without_cr(type.strings), without_cr(other.strings));
      for (std::int32_t record = 0; std::cmp_less(record, type.record_count); ++record) {
        EXPECT_EQ(binary.databases.record_name(kind, number, record),
                  text.databases.record_name(kind, number, record));
      }
    }
  }
}

}  // namespace
}  // namespace wolfev::test
