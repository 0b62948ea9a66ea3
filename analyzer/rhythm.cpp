#include "analyzer/rhythm.hpp"

#include <algorithm>
#include <map>

#include "analyzer/constants.hpp"

namespace wolfev {
namespace {

double count_outcomes(const ScriptFacts& script, Line branch) {
  const std::span<const Command> lines = script.lines();
  double outcomes = lines[branch].code() == Code::choices ? 0 : 1;
  for (Line arm = branch + 1; arm < lines.size() && lines[arm].role() == Role::arm;
       arm = script.outline().after(arm)) {
    outcomes += lines[arm].code() == Code::else_arm ? 0 : 1;
  }
  return std::max(outcomes, 1.0);
}

/// A loop that always waits in several places is a sequence of stages, such as a battle's turn. Its
/// lines run once in many frames, so its waits are no beat.
void lengthen_stages(const ScriptFacts& script, std::vector<Delay>& delays) {
  std::map<Line, std::vector<Line>> beats_by_loop;
  for (const Line line : script.lines_with(Code::wait)) {
    std::optional<Line> block = script.outline().parent(line);
    while (block && is_plain_block(script.lines()[*block])) block = script.outline().parent(*block);
    if (delays[line] == Delay::beat && block && script.lines()[*block].role() == Role::loop) {
      beats_by_loop[*block].push_back(line);
    }
  }
  for (const auto& [loop, beats] : beats_by_loop) {
    for (const Line line : beats) delays[line] = beats.size() > 1 ? Delay::long_delay : Delay::beat;
  }
}

/// The lines that lie on a cycle with a beat and no long delay.
Marks beating_lines(const Graph& flow, const std::vector<Delay>& delays, const Marks& is_beat) {
  Graph quick;
  quick.reserve(flow.size());
  for (Line line = 0; line < flow.size(); ++line) {
    quick.add_node();
    if (line == delays.size() || delays[line] >= Delay::latch) continue;
    for (const Line next : flow[line]) quick.add_edge(next);
  }
  const std::vector<Graph::Node> component = quick.components().of;
  Marks beats(flow.size());
  for (Line line = 0; line < delays.size(); ++line) {
    const auto stays = [&](Line next) { return component[next] == component[line]; };
    if (is_beat[line] && std::ranges::any_of(quick[line], stays)) beats[component[line]] = true;
  }
  Marks beating(delays.size());
  for (Line line = 0; line < delays.size(); ++line) beating[line] = beats[component[line]];
  return beating;
}

}  // namespace

Rhythm::Rhythm(const ScriptFacts& script, const FastPath& fast_path, std::vector<Delay> delays)
    : clocks_(delays.size(), Clock::event) {
  lengthen_stages(script, delays);
  Marks waits(delays.size());
  for (Line line = 0; line < delays.size(); ++line)
    waits[line] = delays[line] != Delay::none && delays[line] != Delay::latch;
  ConstantFinder constants(script, fast_path, ConstantFinder::short_reach);
  weights_ = weigh_loops(script.lines(), script.loops(), waits, constants);
  const Marks is_beat = find_bodies(script, delays);

  const ControlFlow* flow = script.control_flow();
  if (flow == nullptr) return;
  for (Line line = 0; line < clocks_.size(); ++line) {
    if (!flow->is_reachable(line)) clocks_[line] = Clock::occasional;
  }
  const auto is_marked = [](Delay delay) { return delay != Delay::none; };
  if (std::ranges::any_of(delays, is_marked)) find_clocks(*flow, delays, is_beat);
}

/// Returns the lines whose wait paces the loop that they are in.
Marks Rhythm::find_bodies(const ScriptFacts& script, const std::vector<Delay>& delays) {
  struct Open {
    int indent;
    /// As it was entered, and as the exits so far have thinned it.
    std::uint32_t entered;
    std::uint32_t body;
    bool is_loop = false;
    bool paced_by_waits = true;
    /// Of the branch in it that is being passed.
    double outcomes = 1;
    Body at_branch;
  };
  const auto add = [&](Body body) {
    bodies_.push_back(body);
    return static_cast<std::uint32_t>(bodies_.size() - 1);
  };
  std::vector<Open> open{{-1, add({}), 0}};
  // What follows an exit is reached that much less often, up to the loop or the event that it
  // leaves.
  const auto thin = [&](bool leaves_event) {
    constexpr std::size_t deepest_felt = 8;
    const double leaving = bodies_[open.back().body].from_entry;
    for (std::size_t up = 1; up < std::min(open.size(), deepest_felt); ++up) {
      if (open[open.size() - up].is_loop && !leaves_event) break;
      Open& outer = open[open.size() - up - 1];
      Body body = bodies_[outer.body];
      const double staying = std::max(1 - leaving / body.from_entry, 0.01);
      outer.body = add({body.passes, body.chance * staying, body.from_entry * staying});
    }
  };

  const std::span<const Command> lines = script.lines();
  Marks is_beat(lines.size());
  body_of_.reserve(lines.size());
  std::size_t loops = 0;
  for (Line line = 0; line < lines.size(); ++line) {
    const Code code = lines[line].code();
    const int indent = lines[line].indent();
    while (open.back().indent >= indent) open.pop_back();
    // Jumps bring back what they took away.
    if (code == Code::label) open.back().body = open.back().entered;
    Open& outer = open.back();
    const Body body = bodies_[outer.body];
    body_of_.push_back(outer.body);
    is_beat[line] = delays[line] == Delay::beat && outer.paced_by_waits;
    if (role_of(code) == Role::branch) {
      outer.outcomes = count_outcomes(script, line);
      outer.at_branch = body;
    } else if (role_of(code) == Role::arm) {
      const Body& whole = outer.at_branch;
      const auto arm =
          add({whole.passes, whole.chance / outer.outcomes, whole.from_entry / outer.outcomes});
      open.push_back({indent, arm, arm, false, outer.paced_by_waits});
    } else if (role_of(code) == Role::loop) {
      const LoopWeight& weight = weights_[loops++];
      const auto inside = add({weight.passes(), weight.waits ? 1 : body.chance, body.from_entry});
      open.push_back({indent, inside, inside, true, weight.waits || weight.iterations.count <= 1});
    } else if (code == Code::end_event || code == Code::jump || code == Code::break_loop ||
               code == Code::continue_loop) {
      thin(code == Code::end_event || code == Code::jump);
    }
  }
  return is_beat;
}

void Rhythm::find_clocks(const ControlFlow& flow, std::vector<Delay> delays, const Marks& is_beat) {
  const bool has_beat = std::ranges::any_of(is_beat, std::identity());
  const Marks beating =
      has_beat ? beating_lines(flow.forward(), delays, is_beat) : Marks(delays.size());
  // Seen from outside, a loop that waits is one long delay.
  for (Line line = 0; line < delays.size(); ++line) {
    if (beating[line] && is_beat[line]) delays[line] = Delay::long_delay;
  }
  delays.push_back(Delay::none);
  const auto is_quick = [&](Line line) { return delays[line] < Delay::latch; };
  const auto exit = static_cast<Graph::Node>(flow.exit());
  const Marks from_entry = flow.forward().reach({0}, is_quick);
  const Marks to_exit = flow.backward().reach({exit}, is_quick);
  for (Line line = 0; line < clocks_.size(); ++line) {
    const bool on_quick_path = from_entry[line] && to_exit[line] && is_quick(line);
    clocks_[line] = on_quick_path ? Clock::event : Clock::occasional;
    if (beating[line] && flow.is_reachable(line)) clocks_[line] = Clock::own;
  }
  const auto is_instant = [&](Line line) {
    return delays[line] == Delay::none || delays[line] == Delay::latch;
  };
  const auto is_brief = [&](Line line) { return delays[line] != Delay::long_delay; };
  if (!flow.forward().reach({0}, is_instant)[exit]) {
    delay_ = flow.forward().reach({0}, is_brief)[exit] ? Delay::beat : Delay::long_delay;
  }
  constexpr double very_likely = 0.75;
  for (Line line = 0; line < clocks_.size(); ++line) {
    const Body& body = bodies_[body_of_[line]];
    if (!is_brief(line) && flow.is_reachable(line) &&
        body.from_entry * body.passes.count >= very_likely) {
      delay_ = Delay::long_delay;
    }
  }
}

}  // namespace wolfev
