#include <cstdlib>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "model/typed_text.hpp"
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
      {"[levels]\nlong-break = off # why", R"(in quotes: "off")"},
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
        {by_zero() + comment("wolfev: ignore-event long-break, zero-divisor") + jump("x") +
         long_break()},
        {comment("wolfev: ignore zero-divsor") + by_zero()}});
  EXPECT_THAT(found(), ElementsAre("error missing-label 2", "warning zero-divisor 3",
                                   "warning bad-directive 0", "warning zero-divisor 1"));
}

TEST_F(LintedGame, ADirectiveIsReadAsAuthorsTypeIt) {
  for (const char* text :
       {"　wolfev: ignore zero-divisor", "メモ<\\n>wolfev: ignore zero-divisor",
        "wolfev: ignore zero-divisor<\\n>see v2 notes", "wolfev: ignore zero-divisor　-- old code",
        "wolfev ignore zero-divisor", "wolfev: ignore zero-divisor<\\n>wolfev finds this"}) {
    save({{line(103, {}, {text}) + by_zero()}});
    EXPECT_THAT(found(), IsEmpty()) << text;
  }
}

TEST_F(LintedGame, ADirectiveThatSilencesNothingIsReported) {
  const std::string code = line(103, {}, {"wolfev: ignore zero-divisor"}) + work(1);
  save({{code}});
  EXPECT_THAT(found(), ElementsAre("warning bad-directive 0"));
  EXPECT_THAT(findings_in(code), IsEmpty());
  set_up("levels.zero-divisor = 'off'");
  EXPECT_THAT(found(), IsEmpty());
}

TEST_F(LintedGame, AnIgnoredNameThatNamesNothingIsWarnedOf) {
  save({{work(1), "COMMON_NAME=Menu\n"}});
  set_up("[ignore]\ncommon-events = [0, 'Menu', '0-9']");
  EXPECT_EQ(lint().errors, "");
  set_up("[ignore]\ncommon-events = ['Mneu', 7]\nmaps = ['Town']");
  EXPECT_EQ(lint().status, Status::clean);
  EXPECT_THAT(lint().errors, AllOf(HasSubstr("`Mneu`"), HasSubstr("`Menu`"), HasSubstr("`7`"),
                                   HasSubstr("no map `Town`"), HasSubstr("wolfev.toml:3:")));
}

TEST_F(LintedGame, TheSummaryTotalsWhatSharesAFrame) {
  const ExportedEvent parallel{when(counted(100'000, work(1))), "TRIGGER=35\n"};
  const ExportedEvent scene{endless(counted(10, work(1)) + wait(1))};
  save({parallel, parallel, scene, scene});
  const nlohmann::json report =
      nlohmann::json::parse(lint({"--summary", "--format", "json"}).output);
  EXPECT_EQ(report["total"]["events"], 3);
  EXPECT_NEAR(report["total"]["commands"], 300'000, 50);
  EXPECT_THAT(lint({"--summary"}).output, HasSubstr("Total of the 3 events"));
  EXPECT_THAT(lint().output, HasSubstr("--summary shows"));
  EXPECT_EQ(lint().status, Status::clean);
}

TEST_F(LintedGame, AnOptionThatCanDoNothingIsWarnedOf) {
  save({{work(1)}});
  for (const std::vector<std::string>& words :
       std::vector<std::vector<std::string>>{{"lint", game(), "--format", "sarif", "--summary"},
                                             {"lint", game(), "--summary", "--notes"},
                                             {"cpp", game(), "--set=V0=1"},
                                             {"run", game(), "--period=5"},
                                             {"refs", game(), "V3", "--event=0"},
                                             {"refs", game(), "--unused", "--all"}}) {
    const std::string option = words.back().substr(0, words.back().find('='));
    EXPECT_THAT(run_wolfev(words).errors, HasSubstr(option + " has no effect"));
  }
  EXPECT_EQ(run_wolfev({"cpp", game(), "--set=V0=1", "--main"}).errors, "");
  EXPECT_EQ(run_wolfev({"refs", game(), "CSelf1", "--event=0"}).errors, "");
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
  EXPECT_THAT(found(option), ElementsAre("warning long-break 3", "warning zero-divisor 0"));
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
    EXPECT_THAT(lint({"--baseline", path}).errors, testing::Not(HasSubstr("json.exception")));
  }
  EXPECT_THAT(lint({"--baseline", scratch.write("empty.json", "")}).errors,
              HasSubstr("Recorded 1"));
}

TEST_F(LintedGame, AnnotationsKeepTheGamesTextAsText) {
  save({{jump("100%<\\n>::error::x")}});
  EXPECT_THAT(lint({"--format", "github"}).output,
              AllOf(testing::ContainsRegex("^::error file=[^/]"), HasSubstr("ゲーム%2C 1/"),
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

TEST_F(LintedGame, RefsTellsASavesVariableFromTheGames) {
  save({{line(222, {1'600'012, 1, 2'000'000, 0}) + line(221, {1'600'012, 1, 2'000'000, 0}) +
         line(221, {1'600'012, 1, 2'000'000, 1})}});
  const nlohmann::json uses = nlohmann::json::parse(
      run_wolfev({"refs", game(), "V0", "--format", "json"}).output)["references"];
  ASSERT_EQ(uses.size(), 3);
  EXPECT_EQ(uses[0]["use"], "write_in_save");
  EXPECT_EQ(uses[1]["use"], "read_in_save");
  EXPECT_EQ(uses[2]["use"], "read");
}

TEST_F(LintedGame, RefsTakesAnEventAsTheReportsNameIt) {
  save({{line(210, {500'001, 0})}, {work(1)}});
  for (const char* thing : {"コモン1", "コモンイベント１", "Common 1", "common：1"})
    EXPECT_THAT(run_wolfev({"refs", game(), thing}).output,
                testing::StartsWith("Common 1: 1 use\n"));
  EXPECT_THAT(run_wolfev({"refs", game(), "--unused"}).output,
              HasSubstr("1 common event, 0 variables"));
}

TEST(Separators, AreNamesThatOnlyPartAList) {
  for (const char* name : {"", " ", "　", "-", "------ Battle ------", "■■■戦闘", "ーーーー", "┗"})
    EXPECT_TRUE(is_separator(name)) << name;
  for (const char* name : {"HP", "ゴールド", "┣ 攻撃力", "Item 1000", "Wait...", "a   b"})
    EXPECT_FALSE(is_separator(name)) << name;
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
  const auto titled = [](const std::string& end) {
    const std::string text = std::string(300, 'x') + end;
    return common_export({{line(150, {32, 1, 0, 1, 1, 1, 255, 0, 0, 100, 0}, {text}) +
                           line(122, {3'000'000, 0, 0}, {text})}});
  };
  repository.write("A.common", titled("old"));
  repository.write("newer", titled("new"));
  const std::string script = fmt::format(
      "set -e; export LC_ALL=C PATH='{}':\"$PATH\"; cd '{}'; git init -q; {} git add -A; cp new "
      "Data/MapData/町.mps; "
      "cp newer A.common; git diff -U0 >diff",
      WOLFEV_BINARY_DIR, repository.path(), set_up);
  ASSERT_EQ(std::system(script.c_str()), 0);  // NOLINT(bugprone-command-processor)
  EXPECT_THAT(contents_of(repository.path("diff")), AllOf(HasSubstr("xnew]"), HasSubstr("xnew\"")));
  EXPECT_THAT(contents_of(repository.path("diff")),
              testing::EndsWith("\n-■Repeat Loop [ 3 ] Times\n+■Repeat Loop [ 9 ] Times\n"));
}

TEST(LintCommand, ReportsAnEventWithNoLinesInEveryFormat) {
  const std::string empty =
      "[COMMON_EVENT_TEXT_OUTPUT]\nCOMMON_EVENT_NUM=1\n--------------------------\nCOMMON_ID=0\n"
      "COMMAND_NUM=0\n--\nWoditorEvCOMMAND_START\nWoditorEvCOMMAND_END\n";
  for (const char* format : {"text", "json", "sarif", "github"}) {
    const cli::Transcript result = run_wolfev_on(empty, {"lint", "--format", format});
    EXPECT_EQ(result.status, Status::faults_found) << result.errors;
    EXPECT_THAT(result.output, HasSubstr("no lines at all"));
  }
}

}  // namespace
}  // namespace wolfev::test
