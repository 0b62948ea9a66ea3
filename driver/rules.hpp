#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "driver/outcome.hpp"
#include "report/terminal.hpp"

namespace wolfev {

enum class RuleFormat : std::uint8_t { text, markdown };

/// Explains one rule. With no name, lists them all; in Markdown, with their pages.
Outcome explain_rules(const std::optional<std::string>& name, RuleFormat format,
                      const Style& style);

}  // namespace wolfev
