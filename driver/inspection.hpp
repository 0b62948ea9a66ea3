#pragma once

#include <deque>
#include <vector>

#include "analyzer/finding.hpp"
#include "analyzer/project_facts.hpp"
#include "driver/input.hpp"

namespace wolfev {

/// An input that is linted and then kept, for a front end in which the user browses it.
class Inspection {
 public:
  struct Event {
    const ProjectFacts* project;
    const ScriptFacts* script;
  };

  /// Throws `Refusal` for a game's settings or cost profile.
  explicit Inspection(const Input& input);

  /// The files that could not be read.
  const std::vector<Diagnostic>& problems() const { return loaded_.problems; }
  const std::vector<Diagnostic>& warnings() const { return warnings_; }
  /// Every common event and map page, in file order.
  const std::vector<Event>& events() const { return events_; }
  /// Ranked.
  const std::vector<Finding>& findings() const { return findings_; }

 private:
  Loaded loaded_;
  std::vector<Diagnostic> warnings_;
  std::deque<ProjectFacts> facts_;
  std::vector<Event> events_;
  std::vector<Finding> findings_;
};

}  // namespace wolfev
