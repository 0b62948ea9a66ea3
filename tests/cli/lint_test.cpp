#include <cstdlib>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/code.hpp"
#include "tests/support/files.hpp"
#include "tests/support/findings.hpp"
#include "tests/support/program.hpp"
#include "tests/support/samples.hpp"

namespace wolfev::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class LintedGame : public testing::Test {
 protected:
  void save(const std::vector<ExportedEvent>& events) const {
    scratch.write("ゲーム, 1/Data_AutoTXT/BasicData/CommonEvent.dat.Auto.txt",
                  common_export(events));
  }
  void set_up(const std::string& settings) const {
    scratch.write("ゲーム, 1/wolfev.toml", settings);
  }
  std::string game() const { return scratch.path("ゲーム, 1"); }

  cli::Transcript lint(std::vector<std::string> options = {}) const {
    options.insert(options.begin(), {"lint", game(), "--engine", "2"});
    return run_wolfev(options);
  }
  std::vector<std::string> found(const std::vector<std::string>& options = {}) const {
    return briefs(findings_at(game(), options));
  }

  static std::string by_zero() { return line(121, {2'000'000, 1, 0, 0x3000}); }
  static std::string long_break() { return counted(3, when(break_loop()) + work(197)) + work(1); }

  Scratch scratch;
};

TEST_F(LintedGame, RanksByCostInAFrameAndShowsTheChain) {
  save({{counted(4, line(300, {0, 0}, {"outer"})) + long_break(), "TRIGGER=35\nCOMMON_NAME=tick\n"},
        {counted(5, line(210, {600'101, 0})), "COMMON_NAME=outer\n"},
        {long_break(), "COMMON_NAME=inner\n"}});
  const nlohmann::json first =
      nlohmann::json::parse(lint({"--format", "json"}).output)["findings"][0];
  EXPECT_EQ(first["event"], 2);
  EXPECT_NEAR(first["frame_cost"], 20 * (2.1 + 0.89 * 200), 0.01);
  EXPECT_THAT(lint().output,
              HasSubstr(R"(= every frame: Common 0 "tick" → Common 1 "outer" → Common 2 "inner")"));
}

TEST_F(LintedGame, SummaryAgreesWithARun) {
  save({{counted(40, line(210, {500'001, 0})), "TRIGGER=35\n"},
        {counted(10, work(20))},
        {work(900)}});
  const nlohmann::json rows =
      nlohmann::json::parse(lint({"--summary", "--format", "json"}).output)["summary"];
  const nlohmann::json run = nlohmann::json::parse(
      run_wolfev_on(
          common_export({{counted(40, line(210, {500'001, 0}))}, {counted(10, work(20))}}),
          {"run", "--engine", "2", "--format", "json"})
          .output);
  ASSERT_EQ(rows.size(), 2);
  EXPECT_NEAR(rows[0]["cost"], run["cost"], 0.03 * run["cost"].get<double>());
  EXPECT_NEAR(rows[0]["commands"], run["commands"], 2);
  EXPECT_NEAR(rows[0]["command_share"], rows[0]["commands"].get<double>() / 500'000, 1e-5);
  EXPECT_THAT(lint({"--summary"}).output, HasSubstr("Common 1 (from Common 0)"));
}

TEST_F(LintedGame, SettingsChangeLevelsThresholdsAndWhatIsLookedAt) {
  save({{by_zero()},
        {by_zero(), "COMMON_NAME=借り物\n"},
        {by_zero()},
        {by_zero()},
        {long_break(), "TRIGGER=35\n"}});
  scratch.write("ゲーム, 1/Data_AutoTXT/MapData/Town.mps.Auto.txt", map_export({by_zero()}));
  set_up(
      "\uFEFF[levels]\r\nzero-divisor = \"Error\"\r\n[thresholds]\r\nframe-cost = 500\r\n"
      "[ignore]\r\ncommon-events = [\"借り物\", \"2-3\"]\r\nmaps = [\"TOWN.mps\"]\r\n");
  EXPECT_THAT(found(), ElementsAre("error zero-divisor 0", "note long-break 3"));
  set_up("levels.zero-divisor = 'off'\nignore.common-events = [4]");
  EXPECT_THAT(found(), IsEmpty());
}

TEST_F(LintedGame, AMistakeInTheSettingsIsNamedWithASuggestion) {
  save({{work(1)}});
  const std::vector<std::pair<std::string, std::string>> cases{
      {"\n[levles]", "`levels`"},
      {"[levels]\nlong-brake = 'off'", "`long-break`"},
      {"[levels]\nlong-break = 'warn1ng'", "`warning`"},
      {"[thresholds]\nframe_cost = 3", "`frame-cost`"},
      {"[thresholds]\nframe-cost = 'high'", "must be a number"},
      {"[ignore]\nmaps = 'Town'", "must be a list"},
      {"[ignore]\nmaps = [", "not valid TOML"},
  };
  for (const auto& [settings, advice] : cases) {
    set_up(settings);
    EXPECT_EQ(lint().status, Status::bad_input);
    EXPECT_THAT(lint().errors, AllOf(HasSubstr("wolfev.toml:2:"), HasSubstr(advice)));
  }
}

TEST_F(LintedGame, ACommentSilencesOneRuleForTheNextLineOrTheEvent) {
  const auto comment = [](const std::string& text) { return line(103, {}, {text}); };
  save({{comment("WOLFEV：　ignore　zero-divisor -- on purpose") + comment("why") + by_zero() +
         by_zero()},
        {by_zero() + comment("wolfev: ignore-event long-break, zero-divisor") + jump("x")},
        {comment("wolfev: ignore zero-divsor") + by_zero()}});
  EXPECT_THAT(found(), ElementsAre("error missing-label 2", "warning zero-divisor 3",
                                   "warning bad-directive 0", "warning zero-divisor 1"));
}

TEST_F(LintedGame, ABaselineSurvivesMovesAndShowsOnlyWhatIsNew) {
  const std::vector<std::string> option{"--baseline", scratch.path("known.json")};
  const auto mismatched = [](std::int32_t callee) { return line(210, {500'000 + callee, 1, 7}); };
  save({{by_zero() + work(2) + mismatched(1), "COMMON_NAME=a\n"},
        {long_break(), "COMMON_NAME=b\n"}});
  const cli::Transcript first = lint(option);
  EXPECT_EQ(first.status, Status::faults_found);
  EXPECT_THAT(first.errors, HasSubstr("Recorded 3 findings"));
  EXPECT_THAT(lint(option).output, HasSubstr("holds back 3 more"));

  const ExportedEvent moved{wait(1) + by_zero() + wait(2) + work(2) + mismatched(1 + 1),
                            "COMMON_NAME=a\n"};
  save({{work(1)}, moved, {work(5) + long_break(), "COMMON_NAME=renamed\n"}});
  EXPECT_THAT(found(option), IsEmpty());
  save({{by_zero()}, moved, {long_break(), "COMMON_NAME=b\nTRIGGER=35\n"}});
  EXPECT_THAT(found(option), ElementsAre("warning zero-divisor 0", "warning long-break 3"));
  EXPECT_EQ(lint({option[0], option[1], "--update-baseline"}).status, Status::clean);
  EXPECT_THAT(found(option), IsEmpty());
}

// The checksums are CRC-32 of `121,2000000,1,0,12288` and of `0`, each with a closing zero byte.
TEST_F(LintedGame, ABaselineOfFormatOneStillOpens) {
  save({{by_zero(), "COMMON_NAME=a\n"}});
  const std::string path = scratch.write("known.json", R"({"wolfev_baseline": 1, "findings": [
      {"rule": "zero-divisor", "level": "warning", "event": "a", "command": 2764783698, "context": 2661229580}]})");
  EXPECT_THAT(found({"--baseline", path}), IsEmpty());
}

TEST_F(LintedGame, AnotherFileIsNeverTakenOrReplacedAsABaseline) {
  save({{by_zero()}});
  for (const char* text : {"my notes", "{}", R"({"wolfev_baseline": 2})"}) {
    const std::string path = scratch.write("notes.txt", text);
    EXPECT_EQ(lint({"--baseline", path, "--update-baseline"}).status, Status::bad_input);
    EXPECT_EQ(contents_of(path), text);
  }
}

TEST_F(LintedGame, AnnotationsKeepTheGamesTextAsText) {
  save({{jump("100%<\\n>::error::x")}});
  EXPECT_THAT(lint({"--format", "github"}).output,
              AllOf(testing::StartsWith("::error file="), HasSubstr("ゲーム%2C 1/"),
                    HasSubstr(",line=8,title=missing-label::Common 0, line 0: "),
                    HasSubstr("100%25␊::error::x")));
  EXPECT_EQ(std::ranges::count(lint({"--format", "github"}).output, '\n'), 1);
}

TEST_F(LintedGame, SarifFollowsItsSchema) {
  save({{jump("[a](b){0}")}, {long_break(), "TRIGGER=35\n"}});
  const std::string sarif = lint({"--format", "sarif"}).output;
  const nlohmann::json result = nlohmann::json::parse(sarif)["runs"][0]["results"][0];
  EXPECT_THAT(result["message"]["text"], HasSubstr(R"(\[a\](b){{0}})"));
  EXPECT_THAT(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"],
              HasSubstr("/%E3%82%B2%E3%83%BC%E3%83%A0%2C%201/"));
  const std::filesystem::path schema = source_path("../shared/reference/sarif-schema-2.1.0.json");
  if (!std::filesystem::exists(schema)) GTEST_SKIP() << "no schema at " << schema;
  const auto is_valid = [&](const std::string& text) {
    const std::string command = fmt::format("/usr/bin/jsonschema -i '{}' '{}' 2>/dev/null",
                                            scratch.write("log.sarif", text), schema.string());
    return std::system(command.c_str()) == 0;  // NOLINT(bugprone-command-processor)
  };
  EXPECT_TRUE(is_valid(sarif));
  EXPECT_FALSE(is_valid(R"({"version": "2.1.0", "runs": [{}]})"));
}

TEST_F(LintedGame, WatchLintsAgainOnceASaveHasSettled) {
  save({{work(1)}});
  std::vector<Status> shown;
  int pauses = 0;
  const cli::Console console{
      .show = [&](const cli::Transcript& result) { shown.push_back(result.status); },
      .pause =
          [&] {
            if (++pauses == 3) scratch.write("ゲーム, 1/wolfev.toml", "half writ");
            if (pauses == 4) set_up("");
            if (pauses == 4) save({{by_zero()}});
            return pauses < 9;
          }};
  cli::run(std::vector<std::string>{"lint", "--watch", game()}, console);
  EXPECT_THAT(shown, ElementsAre(Status::clean, Status::faults_found));
}

TEST_F(LintedGame, RefsFindsEachKindOfUse) {
  save({{line(121, {2'000'003, 1, 0, 0}) + line(101, {}, {R"(\v[3] \udb[0:\v[1]:1])"}) +
         line(210, {500'001, 1, 4}) + line(121, {1'600'010, 2'000'003, 0, 4}) +
         line(121, {1'600'010, 9, 0, 16})},
        {line(150, {2 + (1 << 24), 5, 0, 0, 0, 9}) + line(121, {1'600'000, 0, 0, 16}),
         "COMMON_NAME=clear\n"},
        {work(1), "COMMON_NAME=old\n"},
        {wait(1), "TRIGGER=34\nTRIGGER_TARGET=2000003\n"}});
  scratch.write("ゲーム, 1/Data_AutoTXT/BasicData/DataBase.Auto.txt", database_export());
  const auto uses = [&](std::vector<std::string> words) {
    words.insert(words.begin(), {"refs", game(), "--format", "json"});
    const nlohmann::json report = nlohmann::json::parse(run_wolfev(words).output);
    std::string all;
    for (const nlohmann::json& use : report["references"]) {
      all += fmt::format("{} {}:{}, ", use["use"].get<std::string>(), use["event"].dump(),
                         use["line"].dump());
    }
    return all + std::to_string(report["possible"].size());
  };
  EXPECT_EQ(uses({"v3"}), "write 0:0, read 0:1, write 0:4, start_condition 3:null, 1");
  EXPECT_EQ(uses({"CSelf0", "--event", "clear"}), "write 0:2, read 1:1, 1");
  EXPECT_EQ(uses({"clear"}), "call 0:2, 0");
  EXPECT_EQ(uses({"udb:items:text"}), "read 0:1, 1");
  EXPECT_EQ(uses({"picture:7"}), "write 1:0, 0");
  EXPECT_THAT(run_wolfev({"refs", game(), "V3"}).output, HasSubstr("may be incomplete"));
  EXPECT_THAT(run_wolfev({"refs", game(), "claer"}).errors, HasSubstr("`clear`"));
  EXPECT_THAT(run_wolfev({"refs", game(), "--unused"}).output,
              testing::StartsWith("Common 0\nCommon 2 \"old\"\nudb:0:0 items / price\n\n"));
}

TEST(Git, DiffsABinaryFileAsTheGuideSetsItUp) {
  const Scratch repository;
  const std::string guide = contents_of(source_path("docs/guide.md"));
  const std::size_t start = guide.find("git config diff.wolfev");
  ASSERT_NE(start, std::string::npos);
  const std::string set_up = guide.substr(start, guide.find("```", start) - start);
  std::string changed = map_file(0x64, 0x65);
  changed[changed.find('\xB3') + 4] = 9;
  repository.write("new", changed);
  repository.write("Data/MapData/町.mps", map_file(0x64, 0x65));
  const std::string script = fmt::format(
      "set -e; export LC_ALL=C PATH='{}':\"$PATH\"; cd '{}'; git init -q; {} git add -A; cp new "
      "Data/MapData/町.mps; "
      "git diff -U0 >diff",
      WOLFEV_BINARY_DIR, repository.path(), set_up);
  ASSERT_EQ(std::system(script.c_str()), 0);  // NOLINT(bugprone-command-processor)
  EXPECT_THAT(contents_of(repository.path("diff")),
              testing::EndsWith("\n-■Repeat Loop [ 3 ] Times\n+■Repeat Loop [ 9 ] Times\n"));
}

}  // namespace
}  // namespace wolfev::test
