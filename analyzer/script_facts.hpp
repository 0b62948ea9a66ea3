#pragma once

#include <span>
#include <vector>

#include "analyzer/cost_profile.hpp"
#include "analyzer/lazy.hpp"
#include "analyzer/loop_scans.hpp"
#include "analyzer/loop_weights.hpp"
#include "analyzer/loops.hpp"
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

  const Outline& outline() const {
    return outline_.get([&] { return Outline(lines_); });
  }
  const Loops& loops() const {
    return loops_.get([&] { return pair_loops(lines_); });
  }
  LoopScans scans_of(const Loop& loop) const { return price_scans(loop, scan_prices()); }
  const LoopWeight& weight_of(const Loop& loop) const {
    return weights_.get([&] { return weigh_loops(lines_, loops()); })[loops().index_of(loop)];
  }

 private:
  const Project* project_;
  ScriptRef ref_;
  const CostProfile* profile_;
  std::span<const Command> lines_;
  Lazy<Outline> outline_;
  Lazy<Loops> loops_;
  Lazy<std::vector<LoopWeight>> weights_;
};

}  // namespace wolfev
