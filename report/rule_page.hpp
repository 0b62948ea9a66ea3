#pragma once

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

std::string render_rule_list(const Style& style);
std::string render_rule_page(const RulePage& page, const Style& style);

/// The rule reference in `docs/`.
std::string rules_markdown(std::span<const RulePage> pages, Language language);

}  // namespace wolfev
