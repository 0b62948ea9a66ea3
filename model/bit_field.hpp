#pragma once

#include <cstdint>

namespace wolfev {

/// Where a value lies in a flag word. Only `model/` knows these positions.
template <class Value, unsigned first_bit, unsigned width>
struct BitField {
  static constexpr std::uint32_t mask = (1U << width) - 1;

  static constexpr Value of(std::int32_t word) {
    return static_cast<Value>((static_cast<std::uint32_t>(word) >> first_bit) & mask);
  }
};

template <unsigned bit>
using Flag = BitField<bool, bit, 1>;

}  // namespace wolfev
