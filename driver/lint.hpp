#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "driver/input.hpp"
#include "driver/outcome.hpp"
#include "report/terminal.hpp"

namespace wolfev {

enum class LintFormat : std::uint8_t { text, json, sarif, github };

struct LintRequest {
  Input input;
  LintFormat format = LintFormat::text;
  bool show_notes = false;
  bool summary = false;
  /// In place of each game's own `wolfev.toml`.
  std::optional<std::string> settings;
  /// Findings in it are held back. If it does not exist, today's are recorded there.
  std::optional<std::string> baseline;
  /// Record them even though it exists.
  bool update_baseline = false;
};

Outcome lint(const LintRequest& request, const Style& style);

}  // namespace wolfev
