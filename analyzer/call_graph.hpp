#pragma once

#include <span>
#include <vector>

#include "analyzer/graph.hpp"
#include "model/script.hpp"
#include "runtime/events.hpp"

namespace wolfev {

class ProjectFacts;
using wolf::EventIndex;

/// A call or a reservation.
struct CallSite {
  EventIndex caller = 0;
  Line line = 0;
  /// The target runs after the caller ends, not within it.
  bool reserves = false;
  /// It runs one of these, or nothing if there is none.
  std::vector<EventIndex> callees;
  /// It may reach any event, or code that was not given: the target is a variable that is not
  /// known, a computed name, an event on whichever map is current, or lies outside the input.
  bool is_open = false;

  std::optional<EventIndex> only_callee() const {
    return !is_open && callees.size() == 1 ? std::optional(callees.front()) : std::nullopt;
  }
};

/// Who calls whom, among common events and map pages.
class CallGraph {
 public:
  explicit CallGraph(const ProjectFacts& project);

  /// In order of line.
  std::span<const CallSite> sites_in(EventIndex caller) const { return sites_[caller]; }
  const CallSite* site_at(EventIndex caller, Line line) const;

  /// Calls alone, without reservations.
  const Graph& callees() const { return callees_; }
  const Graph& callers() const { return callers_; }
  /// Callers before their callees, except within a recursion.
  std::span<const Graph::Node> order() const { return components_.order; }
  /// Whether `callee` can lead back to `caller`, given that `caller` calls it.
  bool is_recursive(EventIndex caller, EventIndex callee) const {
    return components_.of[caller] == components_.of[callee];
  }

  /// Whether other events can run before it returns. An open call may wait.
  bool can_wait(EventIndex event) const { return can_wait_[event]; }
  bool can_wait(const CallSite& site) const;

 private:
  std::vector<std::vector<CallSite>> sites_;
  Graph callees_;
  Graph callers_;
  Graph::Components components_;
  Marks can_wait_;
};

}  // namespace wolfev
