#pragma once

#include <map>
#include <optional>
#include <vector>

#include "analyzer/cost_profile.hpp"
#include "model/project.hpp"
#include "optimizer/pass.hpp"

namespace wolfev::opt {

struct EventGain {
  ScriptRef script;
  /// The estimated cost of one run before, its callees included.
  double cost = 0;
  /// What each pass that changed the event took off that.
  std::map<const Pass*, double> saved;
};

/// Something that was left as it is, or a fact about the game that held the passes back.
struct Declined {
  std::optional<ScriptRef> script;
  Message reason;
};

struct Gains {
  std::vector<EventGain> events;
  std::vector<Declined> declined;
  /// The ID of an empty common event that was added for its self variables.
  std::optional<std::int32_t> spare_event;
  bool is_assumed = false;
  bool is_calibrated = false;
  std::size_t lines_before = 0;
  std::size_t lines_after = 0;
};

/// Rewrites a project's events until no pass changes anything. With `only`, those passes run alone,
/// whatever the profile's basis, and the code stays as the editor lays it out.
Gains optimize(Project& project, const CostProfile& profile,
               std::span<const Pass* const> only = {});

}  // namespace wolfev::opt
