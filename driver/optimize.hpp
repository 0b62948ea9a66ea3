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

}  // namespace wolfev
