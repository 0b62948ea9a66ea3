#pragma once

#include <cstdint>

#include "driver/input.hpp"
#include "driver/outcome.hpp"
#include "report/terminal.hpp"

namespace wolfev {

enum class LintFormat : std::uint8_t { text, json };

struct LintRequest {
  Input input;
  LintFormat format = LintFormat::text;
  bool show_notes = false;
};

Outcome lint(const LintRequest& request, const Style& style);

}  // namespace wolfev
