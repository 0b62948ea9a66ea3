#include <ranges>

#include <gmock/gmock.h>

#include "analyzer/lint.hpp"
#include "analyzer/rule.hpp"
#include "driver/rule_examples.hpp"
#include "report/rule_page.hpp"
#include "tests/support/code.hpp"
#include "tests/support/files.hpp"
#include "tests/support/findings.hpp"
#include "tests/support/program.hpp"

namespace wolfev::test {
namespace {

/// How often the rule finds something in the example, with its left-out lines put in.
std::size_t count_in(const Rule& rule, std::string_view example) {
  std::string text;
  for (const auto part : example | std::views::split('\n')) {
    const std::string one = std::string(part.begin(), part.end()) + '\n';
    const bool is_comment = one.starts_with("[103]");
    const Project read = is_comment ? project_of(one) : Project();
    const Command* comment = is_comment ? read.scripts().at(0).script->commands.data() : nullptr;
    const auto count = is_comment ? elided_lines(*comment) : std::nullopt;
    text += count ? indented(work(static_cast<int>(*count)), comment->indent()) : one;
  }
  text.pop_back();
  const Project game = read_example(text);
  const ProjectFacts facts(game, CostProfile::of(game.engine));
  std::vector<Finding> findings;
  lint_project(facts, Tempo(facts), {}, findings);
  return static_cast<std::size_t>(std::ranges::count(findings, rule.name, &Finding::rule));
}

TEST(Rules, FindTheirBadExampleAndNotTheirGoodOne) {
  for (const Rule* rule : all_rules()) {
    EXPECT_EQ(count_in(*rule, rule->bad), 1) << rule->name;
    EXPECT_EQ(count_in(*rule, rule->good), 0) << rule->name;
  }
}

TEST(Rules, ThePagesInTheDocsAreCurrent) {
  EXPECT_EQ(run_wolfev({"rule", "--format", "markdown"}).output,
            contents_of(source_path("docs/rules.md")));
  EXPECT_EQ(run_wolfev({"rule", "--format", "markdown", "--lang", "ja"}).output,
            contents_of(source_path("docs/ja/rules.md")));
}

using CorpusLint = CorpusTest;

TEST_F(CorpusLint, TheBasicSystemGetsAFewWarnings) {
  for (const char* game : {"basic-system-en-2.24", "sample-game-ja-text"}) {
    const std::vector<Found> findings = findings_at(corpus_path(game));
    const auto serious = std::ssize(findings) - std::ranges::count(findings, "note", &Found::level);
    EXPECT_THAT(serious, testing::AllOf(testing::Ge(1), testing::Le(15))) << game;
  }
}

TEST_F(CorpusLint, FindsTheKnownFaults) {
  const auto places = [](const char* game, std::string_view rule, int event) {
    std::vector<int> lines;
    for (const Found& found : findings_at(corpus_path(game))) {
      if (found.rule == rule && found.event == event && found.level != "note")
        lines.push_back(found.line);
    }
    return lines;
  };
  EXPECT_THAT(places("basic-system-en-2.24", "missing-label", 192), testing::ElementsAre(222));
  const std::vector<int> breaks = places("tri-color", "exit-outside-loop", 242);
  ASSERT_EQ(breaks.size(), 8);
  EXPECT_EQ(breaks.front(), 40);
  EXPECT_EQ(breaks.back(), 197);
}

TEST_F(CorpusLint, WhatTheEditorSavedIsAlwaysPaired) {
  for (const Found& found : findings_at(corpus_path())) {
    EXPECT_THAT(found.rule, testing::Not(testing::EndsWith("paired-loop"))) << found.file;
  }
}

}  // namespace
}  // namespace wolfev::test
