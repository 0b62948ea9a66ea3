#include "report/rule_page.hpp"

#include <algorithm>

#include "report/wording/wording.hpp"

namespace wolfev {
namespace {

constexpr Phrase bad_title{"Found", "指摘される例"};
constexpr Phrase good_title{"Mended", "直した例"};

std::string example_lines(const Project& example, std::string_view margin, Language language) {
  const Wording wording(example, language);
  std::string out;
  for (const ScriptRef& script : example.scripts()) {
    const std::vector<Command>& commands = script.script->commands;
    for (Line line = 0; line < commands.size(); ++line) {
      const std::optional<std::size_t> elided = elided_lines(commands[line]);
      std::string sentence =
          elided ? message("({} more lines)", "（ほかに {} 行）", *elided).in(language)
                 : wording.sentence(script, line);
      sentence.erase(sentence.find_last_not_of(' ') + 1);
      out += fmt::format("{}{}{}\n", margin, indent_bars(commands[line].indent()), sentence);
    }
  }
  return out;
}

}  // namespace

std::string render_rule_list(const Style& style) {
  std::size_t width = 0;
  for (const Rule* rule : all_rules()) width = std::max(width, rule->name.size());
  std::string out;
  for (const Rule* rule : all_rules()) {
    out += fmt::format("{}  {}\n", style.paint(Color::bold, pad_to(rule->name, width)),
                       rule->summary.in(style.language));
  }
  return out;
}

std::string render_rule_page(const RulePage& page, const Style& style) {
  const Language language = style.language;
  const Rule& rule = *page.rule;
  return fmt::format("{}: {}\n\n{}\n\n{}:\n{}\n{}:\n{}", style.paint(Color::bold, rule.name),
                     rule.summary.in(language), rule.explanation.in(language),
                     style.paint(Color::bold, bad_title.in(language)),
                     example_lines(page.bad, "    ", language),
                     style.paint(Color::bold, good_title.in(language)),
                     example_lines(page.good, "    ", language));
}

std::string rules_markdown(std::span<const RulePage> pages, Language language) {
  std::string out(Phrase{
      "# Rules\n\n`wolfev rule --format markdown` writes this page from the rules' own text. Costs "
      "count in plain\nassignments; see [Costs](costs.md).\n\n| Rule | Finds |\n|---|---|\n",
      "# ルール一覧\n\nこのページは `wolfev rule --format markdown --lang ja` で生成しています。"
      "負荷は単純な変数操作1回を 1 とした値です（[負荷の仕組み](costs.md)）。\n\n| ルール | "
      "見つけるもの |\n|---|---|\n"}
                      .in(language));
  for (const RulePage& page : pages) {
    out += fmt::format("| [{0}](#{0}) | {1} |\n", page.rule->name, page.rule->summary.in(language));
  }
  for (const RulePage& page : pages) {
    out += fmt::format("\n## {}\n\n{}\n\n{}:\n\n```text\n{}```\n\n{}:\n\n```text\n{}```\n",
                       page.rule->name, page.rule->explanation.in(language), bad_title.in(language),
                       example_lines(page.bad, "", language), good_title.in(language),
                       example_lines(page.good, "", language));
  }
  return out;
}

}  // namespace wolfev
