#pragma once

#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "analyzer/references.hpp"

namespace wolfev {

/// What has a name or a body, but no certain use. A field counts as used where a command picks
/// among its type's fields by a variable.
struct Unused {
  std::vector<ScriptRef> events;
  std::vector<Variable> variables;
  /// Their records mean nothing.
  std::vector<Cell> fields;
};

Unused find_unused(const ProjectFacts& facts, std::span<const Reference> references);

/// The number variables of an event that have no name and that nothing names, in order. In an event
/// that holds the address of one of its own, all that follow it may be an array, and are left out.
std::vector<Variable> free_selves(const ProjectFacts& facts, const ScriptRef& event);

/// The variables to which the system database gives a name, with that name in its own bytes.
std::vector<std::pair<Variable, std::string_view>> named_variables(const Project& project);

}  // namespace wolfev
