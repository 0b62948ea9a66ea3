#include "analyzer/outline.hpp"

namespace wolfev {

Outline::Outline(std::span<const Command> lines) : nodes_(lines.size()) {
  const auto count = static_cast<std::uint32_t>(lines.size());
  std::uint32_t open = none;
  for (std::uint32_t line = 0; line < count; ++line) {
    const int indent = lines[line].indent();
    for (; open != none && lines[open].indent() >= indent; open = nodes_[open].parent) {
      nodes_[open].after = line;
    }
    nodes_[line] = {count, open};
    open = line;
  }
}

}  // namespace wolfev
