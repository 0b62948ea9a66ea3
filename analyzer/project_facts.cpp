#include "analyzer/project_facts.hpp"

namespace wolfev {
namespace {

/// A `.common` file, a snippet and the export of a selection hold only some of a game's events.
bool holds_every_common_event(const Project& project) {
  const EventFile* file = project.common_file();
  return project.whole || (file != nullptr && file->format == EventFormat::common_event_dat);
}

}  // namespace

ProjectFacts::ProjectFacts(const Project& project, const CostProfile& profile)
    : project_(project),
      profile_(profile),
      game_(project),
      knows_common_events_(holds_every_common_event(project)) {
  const std::size_t count = game_.events().all().size();
  scripts_.reserve(count);
  for (EventIndex event = 0; event < count; ++event) {
    scripts_.emplace_back(project, game_.script(event), profile_);
  }
}

std::span<const ScriptFacts> ProjectFacts::own_scripts() const {
  const std::optional<EventFile>& around = project_.surrounding_events;
  return std::span(scripts_).subspan(around ? around->common_events.size() : 0);
}

}  // namespace wolfev
