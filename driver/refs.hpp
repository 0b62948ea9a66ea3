#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "driver/input.hpp"
#include "driver/outcome.hpp"
#include "report/terminal.hpp"

namespace wolfev {

enum class RefsFormat : std::uint8_t { text, json };

struct RefsRequest {
  Input input;
  /// Without one, lists what nothing uses.
  std::optional<std::string> thing;
  /// The event of a self variable.
  std::optional<std::string> owner;
  RefsFormat format = RefsFormat::text;
  bool in_full = false;
};

Outcome list_references(const RefsRequest& request, const Style& style);

}  // namespace wolfev
