#pragma once

#include "runtime/number.hpp"

namespace wolf {

/// Where the generations of Game.exe differ. The defaults were observed on 2.10; the later ones
/// follow the manual and the release log, each as of the last release in its generation.
struct Version {
  /// Sys115, which 2.10 lacks: the first release of the generation, times 100.
  Number number = 0;
  Number commands_per_frame = 500'000;
  /// Numbers in text stop at the ends of the range; 2.10 wraps them.
  bool text_saturates = false;
  /// Writing 0 to Sys110 picks a seed; 2.10 then draws the lower bound for ever.
  bool zero_reseeds = false;
  /// Multiples of 45 degrees no longer come out one low.
  bool exact_diagonals = false;
  /// Real-mode `%=` by a fraction no longer crashes.
  bool survives_fractional_divisor = false;
  /// A record number past 9,999 carries into the next type.
  bool records_carry = false;
  /// Reading past the last record adds records.
  bool reads_grow_tables = true;
  /// What came with 3.50: OR, XOR, shift, square root, real-mode random numbers, XY arrays,
  /// regular expressions, Sys150, live record names, and conversion between numbers and text.
  bool has_3_50_features = false;
};

inline constexpr Version version_2{};

inline constexpr Version version_3{.number = 300,
                                   .commands_per_frame = 5'000'000,
                                   .text_saturates = true,
                                   .zero_reseeds = true,
                                   .exact_diagonals = true,
                                   .survives_fractional_divisor = true,
                                   .records_carry = true,
                                   .reads_grow_tables = false};

inline constexpr Version version_3_5 = [] {
  Version version = version_3;
  version.number = 350;
  version.has_3_50_features = true;
  return version;
}();

}  // namespace wolf
