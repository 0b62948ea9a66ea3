#include "tests/support/program.hpp"

#include <gmock/gmock.h>

#include "tests/support/code.hpp"
#include "tests/support/files.hpp"
#include "tests/support/findings.hpp"

namespace wolfev::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string slow_code() {
  return counted(60, counted(3, when(break_loop()) + work(100)));
}

TEST(Program, StatusTellsCleanFromFindingsFromBadInput) {
  EXPECT_EQ(run_wolfev_on(work(1), {"lint"}).status, Status::clean);
  EXPECT_EQ(run_wolfev_on(counted(0, work(40)), {"lint"}).status, Status::clean);
  EXPECT_EQ(run_wolfev_on(slow_code(), {"lint"}).status, Status::faults_found);
  EXPECT_EQ(run_wolfev_on(slow_code(), {"loops"}).status, Status::clean);
  const cli::Transcript mixed = run_wolfev_on(slow_code(), {"lint", "no such file"});
  EXPECT_EQ(mixed.status, Status::bad_input);
  EXPECT_THAT(mixed.errors, HasSubstr("no such file or folder"));
  EXPECT_THAT(mixed.output, HasSubstr("long-break"));
}

TEST(Program, MistakesAreNamedInEitherLanguage) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"lnit", "a"}, "`lnit`"},
      {{"lint"}, "PATH"},
      {{"lint", "--fromat", "json", "a"}, "`--fromat`"},
      {{"lint", "a", "--format"}, "`--format`"},
      {{"lint", "a", "--format", "xml"}, "`xml`"},
      {{"lint", "a", "--engine", "4.1"}, "2|3|3.5"},
      {{"lint", "a", "--encoding", "latin1"}, "`latin1`"},
      {{"show", "My", "Game"}, "`Game`"},
      {{"rule", "short-break"}, "`short-break`"},
  };
  for (auto [words, named] : cases) {
    const cli::Transcript english = run_wolfev(words);
    EXPECT_EQ(english.status, Status::bad_input);
    EXPECT_THAT(english.errors, AllOf(HasSubstr("error: "), HasSubstr(named)));
    words.insert(words.begin(), "--lang=ja");
    EXPECT_THAT(run_wolfev(words).errors, AllOf(HasSubstr("エラー: "), HasSubstr(named)));
  }
}

TEST(Program, HelpOpensWithExamplesAndFollowsTheSystemLanguage) {
  const std::vector<std::string> words{"lint", "-h"};
  EXPECT_THAT(run_wolfev(words).output, HasSubstr("\n\nExamples:\n  wolfev lint MyGame"));
  EXPECT_THAT(cli::run(words, {.language = Language::japanese}).output, HasSubstr("オプション:"));
  EXPECT_EQ(run_wolfev({"help", "lint"}).output, run_wolfev(words).output);
  EXPECT_EQ(run_wolfev({}).status, Status::bad_input);
}

TEST(LintText, MarksTheLineByDisplayWidth) {
  const std::string text = common_export({{slow_code() + work(1), "COMMON_NAME=敵の検索\n"}});
  const std::string output = run_wolfev_on(text, {"lint", "--lang", "ja", "--engine", "2"}).output;
  EXPECT_THAT(output, HasSubstr("--> コモン0「敵の検索」の 4 行目"));
  EXPECT_THAT(output,
              HasSubstr("  4 |  | | |■ループ中断\n"
                        "    |       ^^^^^^^^^^^ 1回あたりの負荷は約 94、60 回で最大 5,626\n"
                        "108 |  |◇ループここまで◇◇\n"));
}

TEST(LintText, CountsNotesUnlessAskedAndSaysOnceWhatIsAssumed) {
  const std::string text = counted(0, work(40)) + counted(0, work(50));
  EXPECT_EQ(run_wolfev_on(text, {"lint"}).output,
            "1 event: 0 errors, 0 warnings, 2 notes (add --notes to see them).\n");
  const std::string output = run_wolfev_on(text, {"lint", "--notes"}).output;
  EXPECT_THAT(output, HasSubstr("note[long-disabled-loop]"));
  EXPECT_NE(output.find("assumed"), std::string::npos);
  EXPECT_EQ(output.find("assumed"), output.rfind("assumed"));
  EXPECT_THAT(run_wolfev_on(text, {"lint", "--notes", "--engine", "2.10"}).output,
              Not(HasSubstr("assumed")));
}

TEST(LoopsText, IsATreeWithCosts) {
  const std::string code = endless(counted(3, work(1) + continue_loop() + work(9)) + break_loop());
  EXPECT_THAT(run_wolfev_on(code, {"loops", "--lang", "ja"}).output,
              HasSubstr("  0-17  ■ループ開始                繰り返すたび: 17 行、負荷 4.8\n"
                        "  1-14  | ■回数付きループ [ 3 ]回  繰り返すたび: 13 行、負荷 3.9\n"
                        "  3     | | ■ループ開始へ戻る      戻るとき: 2 行、負荷 1.7 ／ 最後の1回: "
                        "11 行、負荷 12\n"
                        "  15    | ■ループ中断              抜けるとき: 2 行、負荷 3\n"));
}

TEST(Terminal, AGamesTextCannotControlIt) {
  const std::string evil = "\x1b]0;x\a\u009b\u202E";
  const Scratch scratch;
  const std::string path = scratch.write(
      evil + ".txt",
      common_export({{line(103, {}, {evil}) + slow_code(), "COMMON_NAME=" + evil + "\n"}}));
  const std::vector<std::vector<std::string>> runs{
      {"lint", path}, {"lint", "--format", "json", path}, {"loops", path},
      {"show", path}, {"show", "--format", "code", path}, {"lint", evil},
      {evil}};
  for (const std::vector<std::string>& words : runs) {
    const cli::Transcript result =
        cli::run(words, {.output_is_terminal = true, .allows_color = false});
    EXPECT_THAT(result.output + result.errors,
                Not(testing::AnyOf(HasSubstr("\x1b"), HasSubstr("\u009b"), HasSubstr("\u202E"))));
  }
  EXPECT_THAT(run_wolfev(runs[4]).output, HasSubstr(evil)) << "piped code stays exact";
  EXPECT_THAT(cli::run(runs[0], {.output_is_terminal = true}).output,
              HasSubstr("\x1b[1;33mwarning"));
}

TEST(Samples, CostlyLoopsHasItsThreeFindings) {
  EXPECT_THAT(briefs(findings_at(source_path("samples/costly-loops.txt"))),
              ElementsAre("warning idle-loop-body 4", "warning long-break 9",
                          "warning long-disabled-loop 83"));
}

}  // namespace
}  // namespace wolfev::test
