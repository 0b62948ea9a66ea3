#include "analyzer/graph.hpp"

#include <numeric>
#include <utility>

namespace wolfev {

Graph Graph::reversed() const {
  Graph result;
  result.starts_.resize(size());
  result.targets_.resize(targets_.size());
  for (const Node to : targets_) ++result.starts_[to];
  std::partial_sum(result.starts_.begin(), result.starts_.end(), result.starts_.begin());
  // Each list is filled from its end, which leaves its start behind.
  for (auto from = static_cast<Node>(size()); from-- > 0;) {
    for (const Node to : (*this)[from]) result.targets_[--result.starts_[to]] = from;
  }
  return result;
}

std::vector<Graph::Node> Graph::postorder() const {
  std::vector<Node> order;
  Marks seen(size());
  std::vector<std::pair<Node, std::size_t>> path;
  const auto enter = [&](Node node) {
    if (!seen[node]) path.emplace_back(node, 0);
    seen[node] = true;
  };
  for (Node root = 0; root < size(); ++root) {
    for (enter(root); !path.empty();) {
      auto& [node, taken] = path.back();
      if (taken < (*this)[node].size()) {
        enter((*this)[node][taken++]);
      } else {
        order.push_back(node);
        path.pop_back();
      }
    }
  }
  return order;
}

/// Kosaraju's algorithm.
Graph::Components Graph::components() const {
  const Graph backward = reversed();
  Components result{std::vector<Node>(size(), none)};
  Node component = 0;
  for (std::vector<Node> roots = postorder(); !roots.empty(); roots.pop_back()) {
    if (result.of[roots.back()] != none) continue;
    result.of[roots.back()] = component;
    result.order.push_back(roots.back());
    for (std::size_t next = result.order.size() - 1; next < result.order.size(); ++next) {
      for (const Node node : backward[result.order[next]]) {
        if (result.of[node] != none) continue;
        result.of[node] = component;
        result.order.push_back(node);
      }
    }
    ++component;
  }
  return result;
}

}  // namespace wolfev
