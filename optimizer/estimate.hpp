#pragma once

#include <span>

#include "optimizer/unit.hpp"

namespace wolfev::opt {

/// What one run of these lines costs, by the guesses that `lint` makes: each outcome of a branch is
/// as likely as another, and a loop with no constant count runs ten times. `callees` has the same
/// for each event.
double estimate(const Unit& unit, const Script& lines, std::span<const double> callees);

}  // namespace wolfev::opt
