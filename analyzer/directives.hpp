#pragma once

#include <string>
#include <vector>

#include "analyzer/script_facts.hpp"

namespace wolfev {

/// A line of a comment that silences rules: `wolfev: ignore RULE…` or `wolfev: ignore-event RULE…`.
struct Directive {
  enum class Scope : std::uint8_t { next_line, event, unknown };

  Line comment = 0;
  Scope scope = Scope::unknown;
  /// The next line that is no comment.
  Line target = 0;
  /// In lower case, and as written: one may name no rule.
  std::vector<std::string> rules;

  /// The line that it silences; none for the whole event.
  std::optional<Line> place() const {
    return scope == Scope::next_line ? std::optional(target) : std::nullopt;
  }
};

std::vector<Directive> directives_in(const ScriptFacts& script);

}  // namespace wolfev
