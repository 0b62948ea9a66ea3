#pragma once

#include <cstdint>

// The engine's semantics, in headers that need only the standard library. The interpreter calls
// them, and converted C++ carries their text.

namespace wolf {

/// Every variable, argument and address of the engine.
using Number = std::int32_t;

}  // namespace wolf
