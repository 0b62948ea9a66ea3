#include "analyzer/frame_load.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "analyzer/line_costs.hpp"
#include "analyzer/sure_runs.hpp"

namespace wolfev {
namespace {

/// It keeps long chains of loops and calls finite.
Load capped(const Load& load) {
  constexpr double most = 1e15;
  return {std::min(load.cost, Cost{most, true}), std::min(load.commands, most)};
}

/// For one tick of a clock.
struct Tick {
  Load total;
  Cost own;
  /// The most that is certain between two waits, and what has come together since the last one.
  Load sure;
  Load since_wait;
  std::optional<Line> heaviest;
  Cost heaviest_cost;

  void add_sure(const Load& load, bool can_wait) {
    since_wait = can_wait ? Load() : capped(since_wait + load);
    if (sure.cost < since_wait.cost) sure = since_wait;
  }
  void weigh(Line line, Cost cost) {
    if (heaviest && !(heaviest_cost < cost)) return;
    heaviest = line;
    heaviest_cost = cost;
  }
};

struct Ticks {
  Tick event;
  /// Of the costliest loop that waits: two of them do not run in the same frame.
  Tick loop;
};

Ticks ticks_of(const ProjectFacts& facts, const Tempo& tempo, EventIndex event,
               const std::vector<Ticks>& callees) {
  const ScriptFacts& script = facts[event];
  const std::vector<Cost> costs = line_costs(facts, script);
  const Rhythm& rhythm = tempo.rhythm(script);
  const std::vector<double> sure = sure_runs(facts, tempo, event);
  Ticks ticks;
  Tick loop;
  for (Line line = 0; line < costs.size(); ++line) {
    const Rhythm::Pace pace = rhythm.at(line);
    if (pace.clock == Rhythm::Clock::occasional) continue;
    if (pace.clock == Rhythm::Clock::event) loop = {};
    Load each{costs[line], script.lines()[line].role() == Role::arm ? 0.0 : 1.0};
    // Whether comments count on 3.x is not known.
    const bool may_be_free =
        script.lines()[line].code() == Code::comment && facts.profile().comments_merge;
    Load least = may_be_free ? Load() : each;
    const CallSite* site =
        script.effects()[line].calls ? facts.calls().site_at(event, line) : nullptr;
    if (const auto callee = site != nullptr ? site->only_callee() : std::nullopt) {
      // Entering it and its closing blank count too.
      constexpr Load entry{.commands = 2};
      each = each + callees[*callee].event.total + entry;
      least = least + callees[*callee].event.sure + entry;
    }
    // A loop end runs as often as the body above it.
    const bool ends_loop = script.lines()[line].role() == Role::loop_end && line > 0;
    const double runs = ends_loop ? rhythm.at(line - 1).runs() : pace.runs();
    Tick& tick = pace.clock == Rhythm::Clock::own ? loop : ticks.event;
    tick.total = capped(tick.total + each * runs);
    tick.own += costs[line] * runs;
    tick.add_sure(least * sure[line], facts.can_wait(script, line));
    tick.weigh(line, each.cost * runs);
    if (ticks.loop.total.cost < loop.total.cost) ticks.loop = loop;
  }
  return ticks;
}

/// The events that run every frame, and all that they can call then. Pricing the rest is wasted.
std::vector<bool> events_to_price(const ProjectFacts& facts, const Tempo& tempo) {
  std::vector<bool> wanted(facts.size());
  for (const EventIndex event : facts.calls().order()) {
    const Rhythm& rhythm = tempo.rhythm(facts[event]);
    const bool is_called = wanted[event] || tempo.frequency(event) > 0;
    wanted[event] = is_called || rhythm.has_own_clock();
    for (const CallSite& site : facts.calls().sites_in(event)) {
      const Rhythm::Clock clock = rhythm.at(site.line).clock;
      if (site.only_callee() &&
          (clock == Rhythm::Clock::own || (is_called && clock == Rhythm::Clock::event)))
        wanted[*site.only_callee()] = true;
    }
  }
  return wanted;
}

}  // namespace

Load frame_budget(const ProjectFacts& facts) {
  return {facts.profile()[Figure::second] * (1.0 / facts.project().settings.frames_per_second),
          static_cast<double>(facts.game().version().commands_per_frame)};
}

std::vector<FrameLoad> frame_loads(const ProjectFacts& facts, const Tempo& tempo) {
  const std::vector<bool> wanted = events_to_price(facts, tempo);
  std::vector<Ticks> ticks(facts.size());
  for (const EventIndex event : facts.calls().order() | std::views::reverse) {
    if (wanted[event]) ticks[event] = ticks_of(facts, tempo, event, ticks);
  }
  std::vector<FrameLoad> loads;
  for (const ScriptFacts& script : facts.own_scripts()) {
    const EventIndex event = facts.index_of(script);
    const double frequency = tempo.frequency(event);
    Tick tick = ticks[event].event;
    tick.total = tick.total * frequency;
    tick.own = tick.own * frequency;
    if (tick.total.cost < ticks[event].loop.total.cost) tick = ticks[event].loop;
    if (tick.total.cost.units <= 0) continue;
    const Tempo::Chain chain = tempo.chain(script, *tick.heaviest);
    loads.push_back({script.ref(), event, tick.total, tick.own, facts[chain.events.front()].ref(),
                     chain.from_loop, tempo.repeats(event), tick.sure, *tick.heaviest});
  }
  return loads;
}

std::vector<FrameLoad> busiest_frame(const ProjectFacts& facts, std::span<const FrameLoad> loads) {
  std::vector<FrameLoad> frame;
  const FrameLoad* main = nullptr;
  // By map and event: only one of an event's pages is active.
  std::map<std::int32_t, std::map<std::int32_t, const FrameLoad*>> pages;
  const auto keep_costlier = [](const FrameLoad*& kept, const FrameLoad& load) {
    if (kept == nullptr || kept->total.cost < load.total.cost) kept = &load;
  };
  for (const FrameLoad& load : loads) {
    if (!load.sets_pace()) continue;
    const wolf::Event& event = facts.game().events()[load.event];
    if (event.start != wolf::Start::parallel) {
      keep_costlier(main, load);
    } else if (event.is_common()) {
      frame.push_back(load);
    } else {
      keep_costlier(pages[event.map][event.id], load);
    }
  }
  if (main != nullptr) frame.push_back(*main);
  const auto busiest_map = std::ranges::max_element(pages, {}, [](const auto& map) {
    double units = 0;
    for (const auto& [id, page] : map.second) units += page->total.cost.units;
    return units;
  });
  if (busiest_map != pages.end()) {
    for (const auto& [id, page] : busiest_map->second) frame.push_back(*page);
  }
  std::ranges::stable_sort(frame, {}, [](const FrameLoad& load) { return -load.total.cost.units; });
  return frame;
}

}  // namespace wolfev
