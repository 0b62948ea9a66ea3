#include "report/listing.hpp"

#include <sstream>
#include <string>
#include <variant>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

namespace wolfev {
namespace {

using Lines = std::vector<std::string>;

/// Leaves out blank lines and the listing's own headings.
void add_command_lines(Lines& lines, std::string text) {
  std::erase(text, '\r');
  std::istringstream in(text);
  for (std::string line; std::getline(in, line);) {
    if (!line.empty() && line.front() != '#' && line.front() != '>') lines.push_back(line);
  }
}

Lines shown(std::string_view game, const std::string& language) {
  Lines lines;
  add_command_lines(
      lines,
      test::run_wolfev({"show", "--lang", language, test::corpus_path(game).string()}).output);
  return lines;
}

Lines written_by_the_editor(std::string_view game) {
  const Project project = test::load_project(test::corpus_path(game).string());
  Lines lines;
  for (const EventFile& file : project.files) {
    for (const TextSection& section : std::get<TextLayout>(file.layout).sections) {
      add_command_lines(lines, std::string(section.listing.value()));
    }
  }
  return lines;
}

void expect_the_editors_lines(std::string_view game, const std::string& language) {
  const Lines expected = written_by_the_editor(game);
  const Lines actual = shown(game, language);
  ASSERT_FALSE(expected.empty());
  ASSERT_EQ(actual.size(), expected.size());
  Lines different;
  for (std::size_t k = 0; k < expected.size(); ++k) {
    if (actual[k] != expected[k]) different.push_back(actual[k]);
  }
  // The editor breaks the line inside a call's text argument, where the listing writes `\n`.
  EXPECT_THAT(different, testing::Each(testing::EndsWith(" / \\n")));
  EXPECT_LE(different.size(), expected.size() / 10'000) << game;
}

using ListingOfCorpus = test::CorpusTest;

TEST_F(ListingOfCorpus, MatchesTheJapaneseEditor) {
  for (const char* game : {"soto/Data_AutoTXT", "sample-game-ja-text", "blank-ja-text"}) {
    expect_the_editors_lines(game, "ja");
  }
}

TEST_F(ListingOfCorpus, MatchesTheEnglishEditor) {
  expect_the_editors_lines("sample-game-en-text", "en");
}

TEST_F(ListingOfCorpus, IsTheSameForBinariesAndTheirExport) {
  EXPECT_TRUE(shown("soto/Data", "ja") == shown("soto/Data_AutoTXT", "ja"));
}

TEST(Listing, GivesEachCommandOnePrintableLine) {
  const auto transcript = test::run_wolfev_on(
      "[170][0,0]<0>()()\n[101][0,1]<1>()(\"a<\\n>\x1b\")\n[0][0,0]<1>()()\n[498][0,0]<0>()()\n",
      {"show"});
  EXPECT_EQ(transcript.output,
            "## Block 0\n■Loop Start\n |■Show Message: a\\n␛\n |■\n◇Loop End Point◇◇\n\n");
}

TEST(Listing, HeadsEachOfSeveralFiles) {
  Project project;
  project.files = {{.path = "a.txt", .common_events = {CommonEvent()}}, {.path = "b.txt"}};
  EXPECT_EQ(render_listing(project, {}), "# a.txt\n\n## Block 0\n\n# b.txt\n\n");
}

std::string listing_of(EventFile file) {
  Project project;
  project.files.push_back(std::move(file));
  return render_listing(project, {.language = Language::japanese});
}

TEST(Listing, StatesACommonEventsSettingsUnlessTheyAreTheDefault) {
  const CommonEvent event{.id = 1,
                          .name = "雨",
                          .condition = {0x12, 2'000'004, 3},
                          .parameters = {.number_count = 1, .string_count = 1, .names = {"量"}},
                          .result = {.name = "滴", .self_variable = 10}};
  EXPECT_EQ(listing_of({.format = EventFormat::common_event_dat, .common_events = {{}, event}}),
            "## コモン0\n\n## コモン1「雨」\n> 起動条件：並列実行 / V4 が 3 以上\n"
            "> 引数：CSelf0[量] / CSelf5\n> 返値：CSelf10[滴]\n\n");
}

TEST(Listing, StatesAPagesSettingsUnlessTheyAreTheDefault) {
  Page touched{.trigger = PageTrigger::player_touch};
  touched.conditions[2] = {0x21, 1'100'000, 1};
  EXPECT_EQ(
      listing_of({.format = EventFormat::map, .map = Map{.events = {{.pages = {{}, touched}}}}}),
      "## マップEv0 ページ1\n\n## マップEv0 ページ2\n> 起動条件：プレイヤー接触 / このEvのSelf0 が "
      "1 と同じ\n\n");
}

}  // namespace
}  // namespace wolfev
