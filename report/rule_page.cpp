#include "report/rule_page.hpp"

#include <algorithm>

#include "model/ascii.hpp"
#include "report/wording/event_settings.hpp"
#include "report/wording/wording.hpp"

namespace wolfev {
namespace {

constexpr Phrase bad_title{"Found", "指摘される例"};
constexpr Phrase good_title{"Mended", "直した例"};

std::string example_lines(const Project& example, std::string_view margin, Language language) {
  const Wording wording(example, language);
  const std::vector<ScriptRef> scripts = example.scripts();
  std::string out;
  const auto add = [&](const std::string& text) {
    out += fmt::format("{}{}\n", margin, text.substr(0, text.find_last_not_of(' ') + 1));
  };
  for (const ScriptRef& script : scripts) {
    if (scripts.size() > 1 || script.page) add("## " + title_of(script).in(language));
    for (const std::string& setting : event_settings(example, script, language))
      add("> " + setting);
    const std::vector<Command>& commands = script.script->commands;
    for (Line line = 0; line < commands.size(); ++line) {
      const std::optional<std::size_t> elided = elided_lines(commands[line]);
      add(indent_bars(commands[line].indent()) +
          (elided ? message("({} more lines)", "（ほかに {} 行）", *elided).in(language)
                  : wording.sentence(script, line)));
    }
  }
  return out;
}

}  // namespace

std::optional<std::size_t> elided_lines(const Command& command) {
  constexpr std::string_view mark = "... ";
  const std::string_view text = command.string_at(0);
  if (command.code() != Code::comment || !text.starts_with(mark)) return std::nullopt;
  return parse_integer<std::size_t>(text.substr(mark.size()));
}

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
      "count in plain\nassignments; see [Costs](costs.md).\n\n| Rule | Level | Finds "
      "|\n|---|---|---|\n",
      "# ルール一覧\n\nこのページは `wolfev rule --format markdown --lang ja` で生成しています。"
      "負荷は単純な変数操作1回を 1 とした値です（[負荷の仕組み](costs.md)）。\n\n| ルール | レベル "
      "| "
      "見つけるもの |\n|---|---|---|\n"}
                      .in(language));
  for (const RulePage& page : pages) {
    out += fmt::format("| [{0}](#{0}) | {1} | {2} |\n", page.rule->name, name_of(page.rule->level),
                       page.rule->summary.in(language));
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
