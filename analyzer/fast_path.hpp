#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "analyzer/cost_profile.hpp"
#include "model/project.hpp"
#include "model/views/condition.hpp"
#include "model/views/database_access.hpp"
#include "model/views/set_variable.hpp"
#include "runtime/calculation.hpp"
#include "runtime/variables.hpp"

namespace wolfev {

struct ScriptLine {
  ScriptRef script;
  Line line = 0;
};

/// Whether the type and the field are each a constant or a name.
inline bool has_fixed_column(const DatabaseAccess& access) {
  const auto is_fixed = [](const Selector& key) { return key.name || key.number.constant(); };
  return is_fixed(access.type) && is_fixed(access.field);
}

/// Which commands the engine converts to their fast form when the game starts. That decides what
/// they cost, how they overflow, and how a condition finds its arms.
class FastPath {
 public:
  // Where a profile has `fast_conditions_try_three`.
  static constexpr std::size_t most_tried_tests = 3;
  static constexpr std::size_t fatal_test_count = 6;

  FastPath(const Project& project, const CostProfile& profile);

  const wolf::DefinedVariables& defined() const { return defined_; }

  /// A numeric CSelf of the running event, or a normal or spare variable that is defined.
  bool is_plain(std::int32_t address) const;

  wolf::Path path_of(const ScriptRef& script, const SetVariable& operation) const;

  /// A number's cell, with a fixed type and field and a plain variable or a constant.
  bool is_fast(const ScriptRef& script, const DatabaseAccess& access) const;

  /// Whether it would be fast in a common event, if no earlier condition stood in the way.
  bool qualifies(const NumberCondition& condition) const;
  /// False for any line that is not a number condition.
  bool is_fast_condition(const ScriptRef& script, Line line) const;
  /// How many of a fast condition's tests are tried.
  std::size_t tests_tried(const NumberCondition& condition) const;

  /// The first condition that does not qualify, where that makes every later one slow.
  const std::optional<ScriptLine>& end_of_fast_conditions() const { return end_; }
  /// A fast condition with so many tests that the game does not start.
  const std::optional<ScriptLine>& fatal_condition() const { return fatal_; }

 private:
  bool is_simple(const Operand& operand) const;
  bool is_bound_cell(std::int32_t address) const;

  const Project* project_;
  bool tries_three_;
  wolf::DefinedVariables defined_;
  std::optional<ScriptLine> end_;
  std::optional<ScriptLine> fatal_;
};

}  // namespace wolfev
