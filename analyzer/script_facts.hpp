#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "analyzer/control_flow.hpp"
#include "analyzer/cost_profile.hpp"
#include "analyzer/effects.hpp"
#include "analyzer/landmarks.hpp"
#include "analyzer/lazy.hpp"
#include "analyzer/loop_scans.hpp"
#include "analyzer/loops.hpp"
#include "analyzer/nesting.hpp"
#include "analyzer/outline.hpp"
#include "analyzer/scan_prices.hpp"
#include "model/project.hpp"

namespace wolfev {

/// What is known of one common event or map page. Each fact is worked out at most once.
class ScriptFacts {
 public:
  ScriptFacts(const Project& project, const ScriptRef& ref, const CostProfile& profile)
      : project_(&project), ref_(ref), profile_(&profile), lines_(ref.script->body()) {}

  const Project& project() const { return *project_; }
  const ScriptRef& ref() const { return ref_; }
  /// The lines that can run.
  std::span<const Command> lines() const { return lines_; }
  /// Not a snippet, which may be pasted among any other code.
  bool is_whole_event() const { return !ref_.script->fragment || project_->whole; }

  const CostProfile& profile() const { return *profile_; }
  ScanPrices scan_prices() const { return {*profile_, ref_.map_event != nullptr}; }

  /// The lines that have that code, in order.
  std::span<const Line> lines_with(Code code) const;
  const Literal& jump_name(Line line) const { return landmarks().jump_name(line); }

  const std::optional<Irregularity>& irregularity() const {
    return irregularity_.get([&] { return find_irregularity(lines_); });
  }
  /// Null where the code is too irregular to have one.
  const ControlFlow* control_flow() const {
    const std::optional<ControlFlow>& flow = flow_.get([&] { return ControlFlow::of(*this); });
    return flow ? &*flow : nullptr;
  }
  /// False only where it is certain.
  bool can_run(Line line) const {
    return control_flow() == nullptr || control_flow()->is_reachable(line);
  }
  const ScriptEffects& effects() const {
    return effects_.get([&] { return ScriptEffects(ref_); });
  }
  const Landmarks& landmarks() const {
    return landmarks_.get([&] { return Landmarks(ref_); });
  }
  const Outline& outline() const {
    return outline_.get([&] { return Outline(lines_); });
  }
  const Loops& loops() const {
    return loops_.get([&] { return pair_loops(lines_); });
  }
  LoopScans scans_of(const Loop& loop) const { return price_scans(loop, scan_prices()); }

 private:
  /// Every line, sorted by its code's row, and where each row's lines start.
  struct CodeIndex {
    std::vector<Line> lines;
    std::array<std::uint32_t, unknown_row + 2> starts{};
  };

  const Project* project_;
  ScriptRef ref_;
  const CostProfile* profile_;
  std::span<const Command> lines_;
  Lazy<CodeIndex> index_;
  Lazy<std::optional<Irregularity>> irregularity_;
  Lazy<std::optional<ControlFlow>> flow_;
  Lazy<ScriptEffects> effects_;
  Lazy<Landmarks> landmarks_;
  Lazy<Outline> outline_;
  Lazy<Loops> loops_;
};

}  // namespace wolfev
