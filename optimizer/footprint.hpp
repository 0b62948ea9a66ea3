#pragma once

#include "optimizer/unit.hpp"

namespace wolfev::opt {

/// A command's effects on the variables that are followed, with its callees and the rest of the
/// game taken into account. Footprints add up to that of a whole block.
struct Footprint {
  Slots reads;
  /// It may change these.
  Slots writes;
  /// It gives these a new value for certain.
  Slots replaces;
  bool writes_database = false;
  /// It writes a variable that is not followed.
  bool writes_elsewhere = false;
  /// Before the next line, this same event can be entered again, or the game saved.
  bool reenters = false;
  /// It does nothing but its writes, and cannot fail.
  bool is_pure = true;

  Footprint& operator|=(const Footprint& more);
};

Footprint footprint_of(const Unit& unit, const Command& command);
Footprint footprint_of(const Unit& unit, Statements block);

}  // namespace wolfev::opt
