#pragma once

#include <deque>
#include <span>
#include <unordered_map>
#include <vector>

#include "analyzer/landmarks.hpp"
#include "analyzer/outline.hpp"

namespace wolfev::cpp {

/// Jumps to one computed name from within one scope of the C++.
struct SharedSearch {
  /// Two or more, in order.
  std::vector<Line> jumps;
  /// In the order that they are tried.
  std::vector<const Landmarks::NamedLabel*> labels;
};

/// A state machine has as many computed jumps as labels. If each jump compared every label by
/// itself, the C++ would grow with the square of the event.
class SharedSearches {
 public:
  SharedSearches(std::span<const Command> lines, const Outline& outline,
                 const Landmarks& landmarks);

  /// Null for a jump that is written out in full.
  const SharedSearch* of(Line jump) const;

 private:
  std::deque<SharedSearch> searches_;
  std::unordered_map<Line, const SharedSearch*> by_jump_;
};

}  // namespace wolfev::cpp
