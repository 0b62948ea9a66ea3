#pragma once

#include <cstdint>

#include "driver/input.hpp"
#include "driver/outcome.hpp"
#include "report/terminal.hpp"

namespace wolfev {

enum class ShowFormat : std::uint8_t { text, uncut, code };

Outcome show(const Input& input, ShowFormat format, const Style& style);

}  // namespace wolfev
