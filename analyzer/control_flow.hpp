#pragma once

#include <optional>
#include <span>
#include <vector>

#include "analyzer/graph.hpp"
#include "analyzer/lazy.hpp"
#include "model/script.hpp"

namespace wolfev {

class ScriptFacts;

/// Which line can run after which. It has every edge that the engine can take, whether conditions
/// are fast or slow, and knows of values only a loop's constant count.
///
/// A condition leads straight to the first line of each arm; a marker runs only from the arm above.
class ControlFlow {
 public:
  /// Nothing for code with edited indents or missing ends, or with too many computed labels.
  static std::optional<ControlFlow> of(const ScriptFacts& script);

  /// The node after the last line. From a snippet, it also stands for the code around it.
  Line exit() const { return forward_.size() - 1; }
  const Graph& forward() const { return forward_; }
  const Graph& backward() const {
    return backward_.get([&] { return forward_.reversed(); });
  }

  /// In a snippet, a label can also be reached from the code around it.
  bool is_reachable(Line line) const { return reachable_[line]; }

 private:
  Graph forward_;
  Lazy<Graph> backward_;
  Marks reachable_;
};

}  // namespace wolfev
