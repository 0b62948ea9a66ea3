#pragma once

#include <cstdint>

#include "driver/call_options.hpp"
#include "driver/outcome.hpp"
#include "report/terminal.hpp"

namespace wolfev {

enum class RunFormat : std::uint8_t { text, json, folded };

Outcome run(const Input& input, const CallOptions& options, bool profiled, RunFormat format,
            const Style& style);

}  // namespace wolfev
