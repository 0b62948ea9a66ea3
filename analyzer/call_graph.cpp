#include "analyzer/call_graph.hpp"

#include <algorithm>

#include "analyzer/constants.hpp"
#include "analyzer/project_facts.hpp"
#include "model/views/call.hpp"

namespace wolfev {
namespace {

class Resolver {
 public:
  Resolver(const ProjectFacts& project, EventIndex caller)
      : project_(project), caller_(caller), script_(project[caller]) {}

  CallSite resolve(Line line) const {
    const Call call = Call::of(script_.lines()[line]);
    CallSite site{caller_, line, script_.effects()[line].reserves};
    if (call.target.kind != CallTarget::Kind::variable) {
      add_target(call.target, call.page, site);
      return site;
    }
    const auto numbers =
        ConstantFinder(script_, project_.fast_path()).values({call.target.number}, line);
    site.is_open = !numbers;
    for (const std::int32_t number : numbers.value_or(ConstantFinder::Values())) {
      add_target(CallTarget::numbered(number), call.page, site);
    }
    return site;
  }

 private:
  void add_target(const CallTarget& target, const Operand& page, CallSite& site) const {
    if (target.kind == CallTarget::Kind::map_event)
      return add_pages(target.number, page.constant(), site);
    if (GameData::is_dynamic(target)) {
      site.is_open = true;
    } else if (const auto callee = project_.game().callee(script_.ref(), target)) {
      site.callees.push_back(*callee);
    } else {
      site.is_open |= !project_.knows_common_events();
    }
  }

  void add_pages(std::int32_t id, std::optional<std::int32_t> page, CallSite& site) const {
    const wolf::EventList& events = project_.game().events();
    // A common event runs on every map, and a negative ID is not known to name nothing.
    site.is_open |= events[caller_].is_common() || id < 0;
    if (site.is_open) return;
    const std::span<const EventIndex> pages = events.pages(events[caller_].map, id);
    if (page.value_or(0) <= 0) {
      site.callees.insert(site.callees.end(), pages.begin(), pages.end());
    } else if (*page <= std::ssize(pages)) {
      site.callees.push_back(pages[static_cast<std::size_t>(*page - 1)]);
    }
  }

  const ProjectFacts& project_;
  EventIndex caller_;
  const ScriptFacts& script_;
};

}  // namespace

CallGraph::CallGraph(const ProjectFacts& project) : sites_(project.size()) {
  std::vector<Graph::Node> waiting;
  for (Graph::Node caller = 0; caller < project.size(); ++caller) {
    callees_.add_node();
    const Resolver resolver(project, caller);
    const std::span<const Effects> lines = project[caller].effects().all();
    bool waits = false;
    for (Line line = 0; line < lines.size(); ++line) {
      waits |= lines[line].pause != Pause::never;
      if (!lines[line].calls && !lines[line].reserves) continue;
      const CallSite& site = sites_[caller].emplace_back(resolver.resolve(line));
      if (site.reserves) continue;
      waits |= site.is_open;
      for (const EventIndex callee : site.callees) callees_.add_edge(callee);
    }
    if (waits) waiting.push_back(caller);
  }
  callers_ = callees_.reversed();
  components_ = callees_.components();
  can_wait_ = callers_.reach(std::move(waiting));
}

const CallSite* CallGraph::site_at(EventIndex caller, Line line) const {
  const auto found = std::ranges::lower_bound(sites_[caller], line, {}, &CallSite::line);
  return found != sites_[caller].end() && found->line == line ? &*found : nullptr;
}

bool CallGraph::can_wait(const CallSite& site) const {
  if (site.reserves) return false;
  return site.is_open ||
         std::ranges::any_of(site.callees, [&](EventIndex callee) { return can_wait(callee); });
}

}  // namespace wolfev
