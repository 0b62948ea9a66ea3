#include "analyzer/rule.hpp"

#include <algorithm>
#include <array>

#include "model/ascii.hpp"
#include "model/suggestion.hpp"

namespace wolfev {

std::span<const Rule* const> all_rules() {
  static constexpr std::array all{
#define WOLFEV_RULE(name) &rules::name::rule,
#include "analyzer/rules/rules.def"
#undef WOLFEV_RULE
  };
  return all;
}

const Rule* find_rule(std::string_view name) {
  const std::span<const Rule* const> all = all_rules();
  const auto found = std::ranges::find_if(
      all, [&](const Rule* rule) { return equal_in_any_case(rule->name, name); });
  return found == all.end() ? nullptr : *found;
}

Message suggest_rule(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Rule* rule : all_rules()) names.push_back(rule->name);
  return suggest(name, names)
      .value_or(
          message("`wolfev rule` lists the rules", "`wolfev rule` でルールの一覧を表示できます"));
}

}  // namespace wolfev
