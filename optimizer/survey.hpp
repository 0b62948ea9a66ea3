#pragma once

#include <optional>

#include "optimizer/unit.hpp"

namespace wolfev::opt {

/// The first events that can read, and write, any self variable at all.
struct WildAccesses {
  std::optional<EventIndex> reader;
  std::optional<EventIndex> writer;
};

/// Fills in `game.survey`. An access through a variable reaches what that variable's range allows.
/// Ranges in turn depend on what such accesses can overwrite, so both grow until they agree.
WildAccesses survey(Game& game);

}  // namespace wolfev::opt
