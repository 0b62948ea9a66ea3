#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "model/script.hpp"

namespace wolfev {

/// The first line at which blocks or indents are not as the editor lays them out.
struct Irregularity {
  enum class Kind : std::uint8_t {
    indent,     ///< it should have `expected_indent`
    misplaced,  ///< an arm or an end with no start, or a command between a condition and its arm
    unclosed,   ///< the line opens a block that never ends
    arms,       ///< the line is a condition whose arms are not one for each test, in order
  };

  Kind kind = Kind::indent;
  Line line = 0;
  int expected_indent = 0;
  /// The start of the block that the line is in.
  std::optional<Line> block;
};

/// Indents count from the first line's, since a snippet can come from any depth. Blank lines need
/// not close their bodies: the engine does without them.
std::optional<Irregularity> find_irregularity(std::span<const Command> lines);

}  // namespace wolfev
