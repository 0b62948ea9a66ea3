#include "analyzer/tempo.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "analyzer/start_conditions.hpp"
#include "model/views/control.hpp"

namespace wolfev {
namespace {

constexpr std::int32_t longest_beat = 4;
/// What lies behind more than two even chances is not taken to run every frame.
constexpr double least_likelihood = 0.24;
constexpr std::size_t longest_chain = 6;
/// Far past the engine's command limit; it keeps long chains of loops finite.
constexpr double most_runs = 1e12;

Delay own_delay(const Command& command, Pause pause) {
  if (pause == Pause::never) return Delay::none;
  if (command.code() != Code::wait) return Delay::long_delay;
  return Wait::of(command).frames.constant().value_or(1) <= longest_beat ? Delay::beat
                                                                         : Delay::long_delay;
}

/// An automatic event that can turn itself off at all is a scene, and not a routine.
bool starts_again(const ProjectFacts& facts, EventIndex event) {
  const wolf::Start start = facts.game().events()[event].start;
  return start == wolf::Start::parallel ||
         (start == wolf::Start::automatic && latches_in(facts, event).empty());
}

}  // namespace

Tempo::Tempo(const ProjectFacts& facts)
    : facts_(facts), rhythms_(facts.size()), sources_(facts.size()) {
  const std::span<const Graph::Node> order = facts.calls().order();
  for (const EventIndex event : order | std::views::reverse) {
    rhythms_[event].emplace(facts[event], facts.fast_path(), delays_in(event));
    if (starts_again(facts, event)) {
      sources_[event] = {.repeats = true, .frequency = 1, .likelihood = 1, .origin = event};
    }
  }
  for (const EventIndex caller : order) pass_on(caller);
}

std::vector<Delay> Tempo::delays_in(EventIndex event) const {
  const ScriptFacts& script = facts_[event];
  std::vector<Delay> delays(script.lines().size());
  for (Line line = 0; line < delays.size(); ++line) {
    delays[line] = own_delay(script.lines()[line], script.effects()[line].pause);
  }
  for (const CallSite& site : facts_.calls().sites_in(event)) {
    // Within a recursion a callee's rhythm may not be known yet.
    const std::optional<EventIndex> callee = site.only_callee();
    if (callee && !site.reserves && rhythms_[*callee])
      delays[site.line] = rhythms_[*callee]->delay();
  }
  for (const Line line : latches_in(facts_, event)) delays[line] = Delay::latch;
  return delays;
}

void Tempo::pass_on(EventIndex caller) {
  const ScriptFacts& script = facts_[caller];
  const Source& from = sources_[caller];
  std::map<EventIndex, Source> offers;
  for (const CallSite& site : facts_.calls().sites_in(caller)) {
    const Rhythm::Pace pace = rhythm(script).at(site.line);
    const double runs = ticks(script, site.line) * pace.runs();
    if (runs <= 0) continue;
    const bool in_loop = pace.clock == Rhythm::Clock::own;
    for (const EventIndex callee : site.callees) {
      // Heat enters a recursion once, and does not go round it.
      if (site.reserves || (facts_.calls().is_recursive(caller, callee) && frequency(callee) > 0))
        continue;
      Source& offer = offers[callee];
      offer = {.frequency = std::min(
                   offer.frequency + runs / static_cast<double>(site.callees.size()), most_runs),
               .likelihood = std::max(offer.likelihood, likelihood(script, site.line)),
               .caller = caller,
               .origin = in_loop ? caller : from.origin,
               .depth = in_loop ? 1 : from.depth + 1,
               .from_loop = in_loop || from.from_loop};
    }
  }
  for (auto& [callee, offer] : offers) {
    offer.repeats = sources_[callee].repeats;
    if (offer.frequency > sources_[callee].frequency) sources_[callee] = offer;
  }
}

double Tempo::likelihood(const ScriptFacts& script, Line line) const {
  const Rhythm::Pace pace = rhythm(script).at(line);
  if (pace.clock == Rhythm::Clock::occasional) return 0;
  return pace.likelihood() *
         (pace.clock == Rhythm::Clock::own ? 1 : sources_[facts_.index_of(script)].likelihood);
}

double Tempo::ticks(const ScriptFacts& script, Line line) const {
  if (likelihood(script, line) < least_likelihood) return 0;
  return rhythm(script).at(line).clock == Rhythm::Clock::own ? 1
                                                             : frequency(facts_.index_of(script));
}

Tempo::Chain Tempo::chain(const ScriptFacts& script, Line line) const {
  EventIndex event = facts_.index_of(script);
  if (rhythm(script).at(line).clock == Rhythm::Clock::own) return {{event}, 0, true};
  const Source& source = sources_[event];
  Chain chain{.from_loop = source.from_loop};
  for (; chain.events.size() < std::min(source.depth, longest_chain);
       event = *sources_[event].caller) {
    chain.events.push_back(event);
  }
  chain.left_out = source.depth - chain.events.size();
  chain.events.push_back(source.origin);
  std::ranges::reverse(chain.events);
  return chain;
}

}  // namespace wolfev
