#include "driver/rules.hpp"

#include "driver/rule_examples.hpp"
#include "report/rule_page.hpp"

namespace wolfev {
namespace {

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
             suggest_rule(*name));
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
