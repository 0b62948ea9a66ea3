#pragma once

#include <functional>
#include <optional>

#include "optimizer/knowledge.hpp"
#include "optimizer/summaries.hpp"

namespace wolfev::opt {

/// What to put in a statement's place, if anything. The statement may then be moved from.
using Replacement = std::optional<Block>;
using Rewrite = std::function<Replacement(Statement&, const Knowledge&, const Summaries&)>;

/// Walks forward through an event once, and offers each statement with what is known before it.
/// A replacement is offered in its turn. Returns whether anything was replaced.
///
/// A loop forgets what its body can write, so nothing is walked twice. A counter keeps a range,
/// from the loop's count or else from the engine's limit on commands in a frame.
bool rewrite_forward(Unit& unit, const Rewrite& rewrite);

inline Block block_of(Statement statement) {
  Block block;
  block.push_back(std::move(statement));
  return block;
}

}  // namespace wolfev::opt
