#pragma once

#include <cstdint>

#include "driver/input.hpp"
#include "driver/outcome.hpp"
#include "report/terminal.hpp"

namespace wolfev {

enum class LoopsFormat : std::uint8_t { text, json };

Outcome list_loops(const Input& input, LoopsFormat format, const Style& style);

}  // namespace wolfev
