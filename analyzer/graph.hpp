#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "analyzer/marks.hpp"

namespace wolfev {

/// A directed graph on the nodes 0, 1, 2…, in two flat arrays. Nothing here recurses, so its depth
/// is no limit.
class Graph {
 public:
  using Node = std::uint32_t;

  /// Edges go out from the node that was added last.
  void add_node() { starts_.push_back(static_cast<Node>(targets_.size())); }
  void add_edge(std::size_t to) { targets_.push_back(static_cast<Node>(to)); }
  void reserve(std::size_t nodes) {
    starts_.reserve(nodes);
    targets_.reserve(nodes + nodes / 2);
  }

  std::size_t size() const { return starts_.size(); }
  std::span<const Node> operator[](std::size_t node) const {
    const std::size_t end = node + 1 < size() ? starts_[node + 1] : targets_.size();
    return {targets_.data() + starts_[node], end - starts_[node]};
  }

  Graph reversed() const;

  /// The nodes that can be reached from `roots`. Edges out of a node are followed if it `passes`.
  Marks reach(std::vector<Node> roots, auto passes) const {
    Marks seen(size());
    for (const Node root : roots) seen[root] = true;
    while (!roots.empty()) {
      // Most nodes lead to one other, which is followed without going through the list.
      Node ahead = roots.back();
      for (roots.pop_back(); ahead != none && passes(ahead);) {
        for (const Node next : (*this)[std::exchange(ahead, none)]) {
          if (std::exchange(seen[next], true)) continue;
          if (ahead != none) roots.push_back(ahead);
          ahead = next;
        }
      }
    }
    return seen;
  }
  Marks reach(std::vector<Node> roots) const {
    return reach(std::move(roots), [](Node) { return true; });
  }

  /// The strongly connected components.
  struct Components {
    /// Each node's component. An edge never leads to a lower number.
    std::vector<Node> of;
    /// Every node, by ascending component.
    std::vector<Node> order;
  };
  Components components() const;

 private:
  static constexpr Node none = UINT32_MAX;

  std::vector<Node> postorder() const;

  std::vector<Node> starts_;
  std::vector<Node> targets_;
};

}  // namespace wolfev
