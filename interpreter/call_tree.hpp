#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "analyzer/cost.hpp"
#include "runtime/events.hpp"

namespace wolfev {

struct LineCost {
  std::int64_t runs = 0;
  /// Scans included.
  Cost cost;
  Cost scans;
};

/// Cost by the chain of calls that led to it. A recursive call goes back to its first place.
class CallTree {
 public:
  struct Node {
    std::optional<std::size_t> caller;
    wolf::EventIndex event = 0;
    /// Without its callees'.
    Cost cost;
    Cost scans;
  };

  std::size_t enter(std::optional<std::size_t> caller, wolf::EventIndex event) {
    // Chains can multiply with every level; past this many, a callee counts as its caller.
    constexpr std::size_t most_nodes = 20'000;
    if (const auto known = children_.find({caller, event}); known != children_.end()) {
      return known->second;
    }
    std::optional<std::size_t> node = caller;
    while (node && nodes[*node].event != event) node = nodes[*node].caller;
    if (!node && caller && nodes.size() >= most_nodes) return *caller;
    if (!node) {
      node = nodes.size();
      nodes.push_back({caller, event});
    }
    return children_[{caller, event}] = *node;
  }

  std::vector<Node> nodes;

 private:
  std::map<std::pair<std::optional<std::size_t>, wolf::EventIndex>, std::size_t> children_;
};

}  // namespace wolfev
