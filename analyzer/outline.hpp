#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "model/script.hpp"

namespace wolfev {

/// A script's lines as a tree by indent, which is how the editor nests them.
class Outline {
 public:
  explicit Outline(std::span<const Command> lines);

  /// The next line that is not nested under this one, or the line count. From an arm marker that
  /// is the next marker or the branch end; from a loop start, its end.
  Line after(Line line) const { return nodes_[line].after; }

  /// The loop start or arm marker that this line is nested under.
  std::optional<Line> parent(Line line) const {
    return nodes_[line].parent == none ? std::nullopt : std::optional<Line>(nodes_[line].parent);
  }

 private:
  static constexpr std::uint32_t none = UINT32_MAX;

  struct Node {
    std::uint32_t after;
    std::uint32_t parent;
  };

  std::vector<Node> nodes_;
};

}  // namespace wolfev
