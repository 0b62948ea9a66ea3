#pragma once

#include <optional>
#include <vector>

#include "analyzer/script_facts.hpp"

// Data flow of a common event's own self variables, as its own lines name them. Each result has a
// set for every line and one for the exit; the script must have a control-flow graph.

namespace wolfev {

struct SelfUse {
  SelfSet reads;
  /// Any change.
  SelfSet writes;
  /// A new value that owes nothing to the old one; a call's result counts.
  SelfSet sets;
};

SelfUse self_use(const Effects& effects);

/// Before each line: those that some path from the entry has set.
std::vector<SelfSet> maybe_set_before(const ScriptFacts& script);

/// Before each line: those that some path from the entry has not set.
std::vector<SelfSet> maybe_unset_before(const ScriptFacts& script);

/// After each line: those that some path goes on to read before it sets them.
std::vector<SelfSet> live_after(const ScriptFacts& script);

/// Those that its arguments arrive in.
SelfSet parameters_of(const CommonEvent& event);

/// Which of the script's own self variables an address names, in either spelling.
std::optional<std::size_t> own_self_index(std::int32_t address, const ScriptRef& script);

/// The lowest of a set that is not empty.
std::size_t first_of(const SelfSet& selves);

}  // namespace wolfev
