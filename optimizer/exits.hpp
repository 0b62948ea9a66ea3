#pragma once

#include <functional>
#include <optional>

#include "optimizer/unit.hpp"

namespace wolfev::opt {

/// The same code without its exits, each of which skips to the code's end: what follows a branch
/// moves into the arms that do not exit. Nothing if an exit is in a loop or a choice, if a label
/// would move, or if more than a few lines would be needed twice.
std::optional<Block> without_exits(const Unit& unit, Statements code, Place place,
                                   const std::function<bool(const Statement&)>& is_exit);

/// The same for the breaks or continues of the loop around the code, or for its "End event".
std::optional<Block> without_exits(const Unit& unit, Statements code, Code exit);

/// Gives a condition an else arm if it has none, and returns that.
Block& else_of(const Unit& unit, Statement& condition);

}  // namespace wolfev::opt
