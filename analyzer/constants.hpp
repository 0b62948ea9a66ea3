#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analyzer/fast_path.hpp"
#include "analyzer/script_facts.hpp"

namespace wolfev {

/// Constant propagation on demand: from a use, it walks back to the assignments that reach it. A
/// walk is short and stops at any call or wait, so asking about every line stays linear.
class ConstantFinder {
 public:
  using Values = std::vector<std::int32_t>;

  /// For a question that is asked of every line of a kind.
  static constexpr int short_reach = 32;

  /// `reach` is how many lines one question may pass.
  ConstantFinder(const ScriptFacts& script, const FastPath& fast_path, int reach = 200)
      : script_(script), fast_path_(fast_path), reach_(reach) {}

  /// Every value that the operand can have when that line runs, if they are a few known ones.
  std::optional<Values> values(const Operand& operand, Line line);
  std::optional<std::int32_t> value(const Operand& operand, Line line);

 private:
  std::optional<Values> find(const Operand& operand, Line line);
  bool add_results(Line assignment, std::int32_t address, Values& values);

  const ScriptFacts& script_;
  const FastPath& fast_path_;
  int reach_;
  int steps_left_ = 0;
};

}  // namespace wolfev
