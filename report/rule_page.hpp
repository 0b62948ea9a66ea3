#pragma once

#include <optional>
#include <span>
#include <string>

#include "analyzer/rule.hpp"
#include "report/terminal.hpp"

namespace wolfev {

/// A rule with its examples read.
struct RulePage {
  const Rule* rule;
  Project bad;
  Project good;
};

/// In an example, a comment `... 200` stands for that many ordinary lines.
std::optional<std::size_t> elided_lines(const Command& command);

std::string render_rule_list(const Style& style);
std::string render_rule_page(const RulePage& page, const Style& style);

/// The rule reference in `docs/`.
std::string rules_markdown(std::span<const RulePage> pages, Language language);

}  // namespace wolfev
