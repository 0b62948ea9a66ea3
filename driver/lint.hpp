#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "analyzer/lint_settings.hpp"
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

/// Those that the request names, or else the project's own. Throws `Refusal`.
LintSettings settings_for(const Project& project, const LintRequest& request, bool is_only_project,
                          std::vector<Diagnostic>& warnings);

Outcome lint(const LintRequest& request, const Style& style);

}  // namespace wolfev
