#include "analyzer/rhythm.hpp"

#include <algorithm>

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

/// The lines that lie on a cycle with a beat and no long delay.
std::vector<bool> beating_lines(const Graph& flow, const std::vector<Delay>& delays,
                                const std::vector<bool>& is_beat) {
  Graph quick;
  quick.reserve(flow.size());
  for (Line line = 0; line < flow.size(); ++line) {
    quick.add_node();
    if (line == delays.size() || delays[line] == Delay::long_delay) continue;
    for (const Line next : flow[line]) quick.add_edge(next);
  }
  const std::vector<Graph::Node> component = quick.components().of;
  std::vector<bool> beats(flow.size());
  for (Line line = 0; line < delays.size(); ++line) {
    const auto stays = [&](Line next) { return component[next] == component[line]; };
    if (is_beat[line] && std::ranges::any_of(quick[line], stays)) beats[component[line]] = true;
  }
  std::vector<bool> beating(delays.size());
  for (Line line = 0; line < delays.size(); ++line) beating[line] = beats[component[line]];
  return beating;
}

}  // namespace

Rhythm::Rhythm(const ScriptFacts& script, const std::vector<Delay>& delays)
    : clocks_(delays.size(), Clock::event) {
  std::vector<bool> waits(delays.size());
  for (Line line = 0; line < delays.size(); ++line) waits[line] = delays[line] != Delay::none;
  weights_ = weigh_loops(script.lines(), script.loops(), waits);
  const std::vector<bool> is_beat = find_bodies(script, delays);

  const ControlFlow* flow = script.control_flow();
  if (flow == nullptr) return;
  for (Line line = 0; line < clocks_.size(); ++line) {
    if (!flow->is_reachable(line)) clocks_[line] = Clock::occasional;
  }
  if (std::ranges::find(waits, true) != waits.end()) find_clocks(*flow, delays, is_beat);
}

/// Returns the lines whose wait paces the loop that they are in.
std::vector<bool> Rhythm::find_bodies(const ScriptFacts& script, const std::vector<Delay>& delays) {
  struct Open {
    int indent;
    std::uint32_t body;
    bool paced_by_waits;
    double outcomes = 1;
  };
  const std::span<const Command> lines = script.lines();
  std::vector<bool> is_beat(lines.size());
  std::vector<Open> open{{-1, 0, true}};
  bodies_.emplace_back();
  body_of_.reserve(lines.size());
  std::size_t loops = 0;
  for (Line line = 0; line < lines.size(); ++line) {
    const int indent = lines[line].indent();
    while (open.back().indent >= indent) open.pop_back();
    const Open outer = open.back();
    const auto enter = [&](Body body, bool paced_by_waits) {
      open.push_back({indent, static_cast<std::uint32_t>(bodies_.size()), paced_by_waits});
      bodies_.push_back(body);
    };
    const Body body = bodies_[outer.body];
    body_of_.push_back(outer.body);
    is_beat[line] = delays[line] == Delay::beat && outer.paced_by_waits;
    const Role role = lines[line].role();
    if (role == Role::branch) open.back().outcomes = count_outcomes(script, line);
    if (role == Role::arm) enter({body.passes, body.chance / outer.outcomes}, outer.paced_by_waits);
    if (role != Role::loop) continue;
    const LoopWeight& weight = weights_[loops++];
    enter({weight.passes(), weight.waits ? 1 : body.chance},
          weight.waits || weight.iterations.count <= 1);
  }
  return is_beat;
}

void Rhythm::find_clocks(const ControlFlow& flow, std::vector<Delay> delays,
                         const std::vector<bool>& is_beat) {
  const bool has_beat = std::ranges::find(is_beat, true) != is_beat.end();
  const std::vector<bool> beating =
      has_beat ? beating_lines(flow.forward(), delays, is_beat) : std::vector<bool>(delays.size());
  // Seen from outside, a loop that waits is one long delay.
  for (Line line = 0; line < delays.size(); ++line) {
    if (beating[line] && is_beat[line]) delays[line] = Delay::long_delay;
  }
  delays.push_back(Delay::none);
  const auto is_quick = [&](Line line) { return delays[line] != Delay::long_delay; };
  const auto exit = static_cast<Graph::Node>(flow.exit());
  const std::vector<bool> from_entry = flow.forward().reach({0}, is_quick);
  const std::vector<bool> to_exit = flow.backward().reach({exit}, is_quick);
  for (Line line = 0; line < clocks_.size(); ++line) {
    const bool on_quick_path = from_entry[line] && to_exit[line] && is_quick(line);
    clocks_[line] = on_quick_path ? Clock::event : Clock::occasional;
    if (beating[line] && flow.is_reachable(line)) clocks_[line] = Clock::own;
  }
  const auto is_instant = [&](Line line) { return delays[line] == Delay::none; };
  if (!flow.forward().reach({0}, is_instant)[exit]) {
    delay_ = from_entry[exit] ? Delay::beat : Delay::long_delay;
  }
}

}  // namespace wolfev
