#pragma once

#include <array>
#include <cstdint>

namespace wolfev {

/// Where a value lies in a flag word. Only `model/` knows these positions.
template <class Value, unsigned first_bit, unsigned width>
struct BitField {
  static constexpr std::uint32_t mask = (1U << width) - 1;

  static constexpr Value of(std::int32_t word) {
    return static_cast<Value>((static_cast<std::uint32_t>(word) >> first_bit) & mask);
  }

  /// The word that holds only this.
  static constexpr std::int32_t with(Value value) {
    return static_cast<std::int32_t>((static_cast<std::uint32_t>(value) & mask) << first_bit);
  }
};

template <unsigned bit>
using Flag = BitField<bool, bit, 1>;

/// Neighbouring flags, lowest first.
template <unsigned first_bit, unsigned count>
struct FlagRow {
  static constexpr std::array<bool, count> of(std::int32_t word) {
    std::array<bool, count> flags{};
    for (unsigned k = 0; k < count; ++k) flags[k] = Flag<first_bit>::of(word >> k);
    return flags;
  }
};

}  // namespace wolfev
