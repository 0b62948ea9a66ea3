#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/variable.hpp"

namespace wolfev {

/// Reads `CSelf10`, `V3`, `V2-6`, `Self0`, `S7`, `Sys108` or `SysS4` in any letter case, or the
/// address of one of them.
std::optional<Variable> parse_variable(std::string_view typed);

/// The reverse, or the address where there is no such spelling.
std::string spelling_of(const Variable& variable);

}  // namespace wolfev
