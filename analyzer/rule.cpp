#include "analyzer/rule.hpp"

#include <algorithm>
#include <array>

#include "model/ascii.hpp"

namespace wolfev {

std::span<const Rule* const> all_rules() {
  static constexpr std::array all{
#define WOLFEV_RULE(name) &rules::name,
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

std::optional<std::size_t> elided_lines(const Command& command) {
  constexpr std::string_view mark = "... ";
  const std::string_view text = command.string_at(0);
  if (command.code() != Code::comment || !text.starts_with(mark)) return std::nullopt;
  return std::stoul(std::string(text.substr(mark.size())));
}

}  // namespace wolfev
