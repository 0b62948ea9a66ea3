#include <gmock/gmock.h>

#include "analyzer/rule.hpp"
#include "parser/text/command_line.hpp"
#include "tests/support/code.hpp"
#include "tests/support/files.hpp"
#include "tests/support/findings.hpp"
#include "tests/support/program.hpp"

namespace wolfev::test {
namespace {

/// The example with its left-out lines put in.
std::string expanded(std::string_view example) {
  const Project project = project_of(example);
  std::string text;
  for (const ScriptRef& script : project.scripts()) {
    std::string code;
    for (const Command& command : script.script->commands) {
      if (const std::optional<std::size_t> count = elided_lines(command)) {
        code += indented(work(static_cast<int>(*count)), command.indent());
      } else {
        text::write_command(code, command, Encoding::utf8);
        code += '\n';
      }
    }
    text += block(code);
  }
  return text;
}

TEST(Rules, FindTheirBadExampleAndNotTheirGoodOne) {
  for (const Rule* rule : all_rules()) {
    SCOPED_TRACE(rule->name);
    EXPECT_THAT(found_by(rule->name, expanded(rule->bad), {"--whole"}), testing::SizeIs(1));
    EXPECT_THAT(found_by(rule->name, expanded(rule->good), {"--whole"}), testing::IsEmpty());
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

TEST_F(CorpusLint, WhatTheEditorSavedIsAlwaysPaired) {
  for (const Found& found : findings_at(corpus_path())) {
    EXPECT_THAT(found.rule, testing::Not(testing::EndsWith("paired-loop"))) << found.file;
  }
}

}  // namespace
}  // namespace wolfev::test
