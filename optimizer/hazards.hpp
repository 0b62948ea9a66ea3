#pragma once

#include <vector>

#include "optimizer/optimizer.hpp"
#include "optimizer/unit.hpp"

namespace wolfev::opt {

/// Gives each unit its tree, or freezes it where a rewrite could not be shown to be safe.
void prepare_units(Game& game, std::vector<Declined>& declined);

}  // namespace wolfev::opt
