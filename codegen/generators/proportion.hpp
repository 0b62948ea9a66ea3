#pragma once

#include <cstdint>

#include "codegen/builder/builder.hpp"

namespace wolfev::gen {

/// A variable number of frames is taken to be at most this, whose square fits in 32 bits.
inline constexpr std::int32_t most_frames = 46'340;

/// `amount × part / whole`, cut toward zero, and exact even where the product passes 32 bits. It
/// needs 0 ≤ part ≤ whole ≤ `most_frames`, and an amount within ±2,000,000,000. The form is the
/// shortest that the constants prove to be safe.
Expression proportion(Builder& code, Expression amount, Expression part, Expression whole);

}  // namespace wolfev::gen
