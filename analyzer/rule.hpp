#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "analyzer/finding.hpp"
#include "analyzer/script_facts.hpp"

namespace wolfev {

/// A lint rule, with the text of its page.
struct Rule {
  std::string_view name;
  Phrase summary;
  /// Why it matters, what was measured, and what to do.
  Phrase explanation;
  /// Event code that the rule finds, and the same code mended. A comment `... 200` stands for
  /// that many ordinary lines.
  std::string_view bad;
  std::string_view good;
  void (*check)(const ScriptFacts& script, std::vector<Finding>& findings);
};

std::span<const Rule* const> all_rules();
const Rule* find_rule(std::string_view name);

/// How many ordinary lines a command of an example stands for, if it is such a comment.
std::optional<std::size_t> elided_lines(const Command& command);

namespace rules {
#define WOLFEV_RULE(name) extern const Rule name;
#include "analyzer/rules/rules.def"
#undef WOLFEV_RULE
}  // namespace rules

}  // namespace wolfev
