#pragma once

#include <span>
#include <vector>

#include "analyzer/call_graph.hpp"
#include "analyzer/command_cost.hpp"
#include "analyzer/database_keys.hpp"
#include "analyzer/fast_path.hpp"
#include "analyzer/game_data.hpp"
#include "analyzer/lazy.hpp"
#include "analyzer/script_facts.hpp"

namespace wolfev {

/// What is known of a whole project. Each fact is worked out at most once.
class ProjectFacts {
 public:
  ProjectFacts(const Project& project, const CostProfile& profile);
  ProjectFacts(const ProjectFacts&) = delete;
  ProjectFacts& operator=(const ProjectFacts&) = delete;

  const Project& project() const { return project_; }
  const CostProfile& profile() const { return profile_; }
  const GameData& game() const { return game_; }

  /// Every script, numbered as `game().events()` numbers them.
  std::size_t size() const { return scripts_.size(); }
  const ScriptFacts& operator[](EventIndex event) const { return scripts_[event]; }
  EventIndex index_of(const ScriptFacts& script) const {
    return static_cast<EventIndex>(&script - scripts_.data());
  }
  /// Those of the project's own files, without the common events around a lone map.
  std::span<const ScriptFacts> own_scripts() const;

  /// Whether a common event that is not here does not exist.
  bool knows_common_events() const { return knows_common_events_; }

  const FastPath& fast_path() const {
    return fast_path_.get([&] { return FastPath(project_, profile_); });
  }
  const CallGraph& calls() const {
    return calls_.get([&] { return CallGraph(*this); });
  }
  const DatabaseKeys& database_keys() const { return database_keys_; }
  CommandCosts costs_in(const ScriptFacts& script) const {
    return {profile_, fast_path(), script.ref(), project_.engine};
  }

  /// Whether other events can run during that line, within a callee too.
  bool can_wait(const ScriptFacts& script, Line line) const {
    const Effects& effects = script.effects()[line];
    return effects.pause != Pause::never ||
           (effects.calls && calls().can_wait(*calls().site_at(index_of(script), line)));
  }

 private:
  const Project& project_;
  CostProfile profile_;
  GameData game_;
  bool knows_common_events_;
  std::vector<ScriptFacts> scripts_;
  DatabaseKeys database_keys_{project_};
  Lazy<FastPath> fast_path_;
  Lazy<CallGraph> calls_;
};

}  // namespace wolfev
