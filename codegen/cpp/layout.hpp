#pragma once

#include <cstdint>

#include "analyzer/landmarks.hpp"
#include "analyzer/outline.hpp"
#include "codegen/cpp/shared_searches.hpp"

namespace wolfev::cpp {

/// How far a script's control flow is that of its blocks.
enum class Layout : std::uint8_t {
  /// It does what the same blocks would do in C++.
  structured,
  /// The same, but compilers would refuse that many braces.
  too_deep,
  /// Laid out as the editor does it, but a jump may enter a loop or an arm.
  entered_blocks,
  /// Indents or markers were edited, so only the engine's scans say what runs.
  edited,
};

Layout layout_of(std::span<const Command> lines, const Outline& outline, const Landmarks& landmarks,
                 const SharedSearches& shared);

}  // namespace wolfev::cpp
