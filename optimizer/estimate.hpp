#pragma once

#include <span>

#include "optimizer/unit.hpp"

namespace wolfev::opt {

struct Estimate {
  double own = 0;
  double callees = 0;

  double total() const { return own + callees; }
};

/// How often a loop's variable count is taken to be 0.
inline constexpr double chance_of_zero = 0.2;

/// What one run of these lines costs, by the guesses that `lint` makes: each outcome of a branch is
/// as likely as another, and a loop with no constant count runs ten times. `callees` has the same
/// for each event.
Estimate estimate(const Unit& unit, const Script& lines, std::span<const Estimate> callees);

}  // namespace wolfev::opt
