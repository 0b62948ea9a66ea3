#include "driver/rules.hpp"

#include "parser/event_file.hpp"
#include "report/rule_page.hpp"

namespace wolfev {
namespace {

Project read_example(std::string_view code) {
  Project project;
  project.files.push_back(read_event_file({code}, *project.storage));
  return project;
}

RulePage page_of(const Rule& rule) {
  return {&rule, read_example(rule.bad), read_example(rule.good)};
}

}  // namespace

Outcome explain_rules(const std::optional<std::string>& name, RuleFormat format,
                      const Style& style) {
  std::vector<RulePage> pages;
  if (name) {
    const Rule* rule = find_rule(*name);
    if (rule == nullptr) {
      refuse(message("there is no rule `{}`", "`{}` というルールはありません", *name),
             message("`wolfev rule` lists them", "`wolfev rule` で一覧を表示できます"));
    }
    pages.push_back(page_of(*rule));
  }
  if (format == RuleFormat::text) {
    return {name ? render_rule_page(pages.front(), style) : render_rule_list(style)};
  }
  if (!name) {
    for (const Rule* rule : all_rules()) pages.push_back(page_of(*rule));
  }
  return {rules_markdown(pages, style.language)};
}

}  // namespace wolfev
