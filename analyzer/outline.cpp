#include "analyzer/outline.hpp"

namespace wolfev {

Outline::Outline(std::span<const Command> lines) {
  nodes_.reserve(lines.size());
  std::optional<Line> open;
  for (Line line = 0; line < lines.size(); ++line) {
    for (; open && lines[*open].indent() >= lines[line].indent(); open = nodes_[*open].parent) {
      nodes_[*open].after = line;
    }
    nodes_.push_back({lines.size(), open});
    open = line;
  }
}

}  // namespace wolfev
