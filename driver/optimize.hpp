#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "driver/input.hpp"
#include "driver/outcome.hpp"
#include "report/terminal.hpp"

namespace wolfev {

enum class GainsFormat : std::uint8_t { text, json };

struct OptimizeOptions {
  /// Without it the input must be text; the outcome then holds the new text, and its remarks the
  /// report.
  std::optional<std::string> output;
  /// Lint rules or passes.
  std::vector<std::string> only;
  bool explains = false;
  GainsFormat format = GainsFormat::text;
};

Outcome optimize(const Input& input, const OptimizeOptions& options, const Style& style);

/// For a front end that cannot copy a game. A lone text comes back as it does without `output`. Of
/// any other input, only the files that changed are written, below `output` and by their own paths.
Outcome optimize_apart(const Input& input, const OptimizeOptions& options, const Style& style);

/// The lint rules whose findings a pass mends.
std::vector<std::string> mendable_rules();

}  // namespace wolfev
