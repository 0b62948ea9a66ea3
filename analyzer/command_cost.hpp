#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "analyzer/cost_profile.hpp"
#include "analyzer/fast_path.hpp"
#include "analyzer/landmarks.hpp"
#include "analyzer/literal.hpp"
#include "analyzer/scan_prices.hpp"
#include "model/views/call.hpp"
#include "model/views/database_access.hpp"
#include "model/views/set_string.hpp"

namespace wolfev {

/// Lengths in the engine's bytes, which are known only when a string command runs.
struct TextSizes {
  /// After its special codes are expanded.
  std::size_t source = 0;
  /// Before the command; for a test, of its left side.
  std::size_t target = 0;
};

/// What a literal's price depends on.
struct LiteralSize {
  std::size_t bytes = 0;
  std::size_t codes = 0;
  bool inserts_text = false;
};

/// The cost model: what each command of one script costs. Loops' scans are in `ScanPrices`.
class CommandCosts {
 public:
  CommandCosts(const CostProfile& profile, const FastPath& fast_path, const ScriptRef& script,
               Engine engine)
      : profile_(&profile), fast_path_(&fast_path), script_(script), engine_(engine) {}

  ScanPrices scans() const { return {*profile_, in_map()}; }
  Cost operator[](Figure figure) const { return (*profile_)[figure]; }

  /// One run of a line, without scans and without what a callee does. Where that depends on the
  /// run: strings are short, no test holds, and the target of a call or jump exists.
  Cost of(Line line) const;
  /// What it adds to Sys108.
  std::int32_t weight(Line line) const;

  // The same prices for what is known when a command runs.

  /// The condition on that line, when the test at `matched` is the first that holds.
  Cost number_condition(Line line, std::optional<std::size_t> matched) const;
  /// Without a `literal`, the source or the right side is a variable.
  Cost string_operation(StringOperation operation, const std::optional<LiteralSize>& literal,
                        TextSizes sizes) const;
  Cost string_test(StringComparison comparison, const std::optional<LiteralSize>& literal,
                   TextSizes sizes) const;
  /// `cells` is how many a reset touches.
  Cost database(const DatabaseAccess& access, std::size_t cells = 0) const;
  /// Beyond `of`, which prices a call of a common event with no result.
  Cost callee(const ScriptRef& event, bool stores_result) const;
  /// An event that something outside the project calls.
  Cost entry() const { return (*this)[Figure::call] + callee(script_, false); }

  /// For each label, and last for a name that matches none: the search that ends there.
  std::vector<Cost> label_searches(const Landmarks& landmarks) const;
  /// Whether a jump pays for that search.
  bool searches(Line jump, const Landmarks& landmarks) const;

  LiteralSize size_of(const Literal& literal) const {
    return {engine_bytes(literal.text, engine_), literal.codes, literal.inserts_text};
  }

 private:
  bool in_map() const { return script_.map_event != nullptr; }
  const Command& command(Line line) const { return script_.script->commands[line]; }
  LiteralSize size_of(std::string_view bytes) const {
    return size_of(Literal(bytes, script_.file->encoding));
  }

  Cost fast_operation(const SetVariable& operation) const;
  Cost slow_operation(const SetVariable& operation) const;
  Cost slow_operand(const Operand& operand) const;
  Cost slow_target(const SetVariable& operation) const;
  Cost string_condition(const Command& condition) const;
  Cost cell_access(const DatabaseAccess& access) const;
  Cost call(const Call& view) const;
  Cost jump(const Command& jump) const;
  Cost comment(Line line) const;

  const CostProfile* profile_;
  const FastPath* fast_path_;
  ScriptRef script_;
  Engine engine_;
};

}  // namespace wolfev
