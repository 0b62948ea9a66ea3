#include "analyzer/frame_load.hpp"

#include <algorithm>
#include <ranges>

#include "analyzer/line_costs.hpp"

namespace wolfev {
namespace {

/// For one tick of a clock.
struct Tick {
  Load total;
  Cost own;
  std::optional<Line> line;
};

struct Ticks {
  Tick event;
  /// Of the costliest loop that waits: two of them do not run in the same frame.
  Tick loop;
};

Ticks ticks_of(const ProjectFacts& facts, const Rhythm& rhythm, EventIndex event,
               const std::vector<Ticks>& callees) {
  const ScriptFacts& script = facts[event];
  const std::vector<Cost> costs = line_costs(facts, script);
  Ticks ticks;
  Tick loop;
  for (Line line = 0; line < costs.size(); ++line) {
    const Rhythm::Pace pace = rhythm.at(line);
    if (pace.clock == Rhythm::Clock::occasional) continue;
    if (pace.clock == Rhythm::Clock::event) loop = {};
    Load each{costs[line], script.lines()[line].role() == Role::arm ? 0.0 : 1.0};
    const CallSite* site =
        script.effects()[line].calls ? facts.calls().site_at(event, line) : nullptr;
    if (const auto callee = site != nullptr ? site->only_callee() : std::nullopt) {
      each.cost += callees[*callee].event.total.cost;
      // Entering it and its closing blank count too.
      each.commands += callees[*callee].event.total.commands + 2;
    }
    // A loop end runs as often as the body above it.
    const bool ends_loop = script.lines()[line].role() == Role::loop_end && line > 0;
    const double runs = ends_loop ? rhythm.at(line - 1).runs() : pace.runs();
    Tick& tick = pace.clock == Rhythm::Clock::own ? loop : ticks.event;
    constexpr double most = 1e15;
    tick.total = {std::min(tick.total.cost + each.cost * runs, Cost{most, true}),
                  std::min(tick.total.commands + each.commands * runs, most)};
    tick.own += costs[line] * runs;
    tick.line = line;
    if (ticks.loop.total.cost < loop.total.cost) ticks.loop = loop;
  }
  return ticks;
}

}  // namespace

std::vector<FrameLoad> frame_loads(const ProjectFacts& facts, const Tempo& tempo) {
  std::vector<Ticks> ticks(facts.size());
  for (const EventIndex event : facts.calls().order() | std::views::reverse) {
    ticks[event] = ticks_of(facts, tempo.rhythm(facts[event]), event, ticks);
  }
  std::vector<FrameLoad> loads;
  for (const ScriptFacts& script : facts.own_scripts()) {
    const EventIndex event = facts.index_of(script);
    const double frequency = tempo.frequency(event);
    Tick tick = ticks[event].event;
    tick.total = {tick.total.cost * frequency, tick.total.commands * frequency};
    tick.own = tick.own * frequency;
    if (tick.total.cost < ticks[event].loop.total.cost) tick = ticks[event].loop;
    if (tick.total.cost.units <= 0) continue;
    const Tempo::Chain chain = tempo.chain(script, *tick.line);
    loads.push_back({script.ref(), tick.total, tick.own, facts[chain.events.front()].ref(),
                     chain.from_loop, tempo.repeats(event)});
  }
  return loads;
}

}  // namespace wolfev
