#include "analyzer/self_flow.hpp"

#include <functional>
#include <queue>

namespace wolfev {
namespace {

/// The least sets such that each edge's end holds what `pass` makes of its start. Nodes are taken
/// in the order `Earlier`, so that most are passed only once or twice.
template <class Earlier>
std::vector<SelfSet> propagate(const Graph& graph, Line first, SelfSet initial, auto pass) {
  std::vector<SelfSet> sets(graph.size());
  Marks seen(graph.size());
  Marks queued(graph.size());
  std::priority_queue<Line, std::vector<Line>, Earlier> open;
  sets[first] = initial;
  for (std::optional<Line> ahead = first; ahead || !open.empty();) {
    if (!ahead) {
      ahead = open.top();
      open.pop();
    }
    const Line node = *std::exchange(ahead, std::nullopt);
    seen[node] = true;
    queued[node] = false;
    const SelfSet out = pass(node, sets[node]);
    for (const Line next : graph[node]) {
      const bool is_news = !seen[next] || (out & ~sets[next]).any();
      sets[next] |= out;
      if (!is_news || std::exchange(queued[next], true)) continue;
      // Straight code does not go through the queue.
      if (!ahead && (open.empty() || Earlier()(open.top(), next))) {
        ahead = next;
      } else {
        open.push(next);
      }
    }
  }
  return sets;
}

SelfUse use_at(const ScriptFacts& script, Line line) {
  return line < script.lines().size() && !script.effects()[line].accesses.empty()
             ? self_use(script.effects()[line])
             : SelfUse();
}

}  // namespace

SelfUse self_use(const Effects& effects) {
  SelfSet reads;
  SelfSet writes;
  SelfSet kept;
  for (const Access& access : effects.accesses) {
    const SelfSet selves = own_selves(access);
    if (access.writes()) {
      writes |= selves;
    } else {
      reads |= selves;
    }
    if (access.mode == Access::Mode::may_write && !effects.calls) kept |= selves;
  }
  // An argument is read before the result is stored, and has no part in it.
  if (!effects.calls && !effects.reads_database) kept |= reads;
  return {reads, writes, writes & ~kept};
}

std::vector<SelfSet> maybe_set_before(const ScriptFacts& script) {
  return propagate<std::greater<>>(
      script.control_flow()->forward(), 0, {},
      [&](Line line, const SelfSet& before) { return before | use_at(script, line).sets; });
}

std::vector<SelfSet> maybe_unset_before(const ScriptFacts& script) {
  return propagate<std::greater<>>(
      script.control_flow()->forward(), 0, ~SelfSet(),
      [&](Line line, const SelfSet& before) { return before & ~use_at(script, line).sets; });
}

std::vector<SelfSet> live_after(const ScriptFacts& script) {
  const ControlFlow& flow = *script.control_flow();
  // Every line leads to one more node, so that loops with no way out are covered too.
  Graph backward = flow.backward();
  backward.add_node();
  for (Line line = 0; line <= flow.exit(); ++line) backward.add_edge(line);
  return propagate<std::less<>>(backward, flow.exit() + 1, {},
                                [&](Line line, const SelfSet& after) {
                                  const SelfUse use = use_at(script, line);
                                  return (after & ~use.sets) | use.reads;
                                });
}

SelfSet parameters_of(const CommonEvent& event) {
  constexpr std::size_t first_string = wolf::first_string_self;
  SelfSet selves;
  for (std::size_t k = 0; k < first_string; ++k) {
    selves[k] = k < event.parameters.number_count;
    selves[first_string + k] = k < event.parameters.string_count;
  }
  return selves;
}

std::optional<std::size_t> own_self_index(std::int32_t address, const ScriptRef& script) {
  const std::optional<Variable> variable = Variable::at(address);
  const bool is_own = variable && script.common_event != nullptr &&
                      (variable->bank == Bank::own_self || (variable->bank == Bank::common_self &&
                                                            variable->group == script.event_id()));
  return is_own ? std::optional(static_cast<std::size_t>(variable->index)) : std::nullopt;
}

std::size_t first_of(const SelfSet& selves) {
  std::size_t index = 0;
  while (!selves[index]) ++index;
  return index;
}

}  // namespace wolfev
