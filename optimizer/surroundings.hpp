#pragma once

#include <vector>

#include "analyzer/effects.hpp"

namespace wolfev::opt {

/// Which of an event's self variables are read and written in some way.
struct SelfReach {
  SelfSet reads;
  SelfSet writes;

  SelfReach& operator|=(const SelfReach& more) {
    reads |= more.reads;
    writes |= more.writes;
    return *this;
  }
  bool operator==(const SelfReach&) const = default;
};

/// How one event and the rest of the game bear on each other.
struct Surroundings {
  /// By other events, start conditions, move routes and saves.
  SelfReach outside;
  /// By its own accesses through a variable.
  SelfReach by_pointer;
  /// Named by its own commands, or by its settings.
  SelfSet read_inside;
  /// Every way into the event stores an argument in these.
  SelfSet always_passed;
  // With all that it calls.
  bool writes_variables = true;
  bool writes_database = true;
  bool saves_game = true;
  /// It may read or write self variables that are not its own.
  bool reaches_other_selves = true;

  bool operator==(const Surroundings&) const = default;
};

/// What holds throughout the game.
struct Survey {
  /// By `EventIndex`.
  std::vector<Surroundings> events;
  /// The user database was given, and nothing can change it.
  bool user_database_is_constant = false;
  /// What text from a database can read, by its special codes, in the event that reads it.
  SelfSet read_by_database_text;
};

}  // namespace wolfev::opt
