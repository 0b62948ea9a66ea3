#pragma once

#include <span>
#include <string_view>

#include "analyzer/finding.hpp"

namespace wolfev {

class Check;

/// A lint rule, with the text of its page.
struct Rule {
  std::string_view name;
  /// A finding that has a cost is a note unless that cost matters.
  Level level = Level::warning;
  Phrase summary;
  /// Why it matters, what was measured, and what to do.
  Phrase explanation;
  /// A small game that the rule finds, and the same mended, as `driver/rule_examples.hpp` reads
  /// them.
  std::string_view bad;
  std::string_view good;
  void (*check)(Check& check);
};

std::span<const Rule* const> all_rules();
const Rule* find_rule(std::string_view name);

/// Asks whether the rule whose name is nearest to a misspelt one was meant.
Message suggest_rule(std::string_view name);

namespace rules {
#define WOLFEV_RULE(name) \
  namespace name {        \
  extern const Rule rule; \
  }
#include "analyzer/rules/rules.def"
#undef WOLFEV_RULE
}  // namespace rules

}  // namespace wolfev
