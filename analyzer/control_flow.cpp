#include "analyzer/control_flow.hpp"

#include <algorithm>
#include <utility>

#include "analyzer/script_facts.hpp"
#include "model/views/control.hpp"

namespace wolfev {
namespace {

/// Each computed name is tried against every label. Past this many tries for each line, the graph
/// would outgrow its script.
constexpr std::size_t most_tries_per_line = 64;

bool has_too_many_computed_names(const ScriptFacts& script) {
  const std::vector<Landmarks::NamedLabel>& labels = script.landmarks().labels();
  const auto computed_labels = static_cast<std::size_t>(
      std::ranges::count_if(labels, [](const auto& label) { return !label.name.is_plain; }));
  std::size_t tries = 0;
  for (const Line line : script.lines_with(Code::jump)) {
    tries += script.jump_name(line).is_plain ? computed_labels : labels.size();
  }
  return tries > most_tries_per_line * script.lines().size();
}

class FlowBuilder {
 public:
  explicit FlowBuilder(const ScriptFacts& script) : script_(script), lines_(script.lines()) {}

  Graph build() && {
    graph_.reserve(lines_.size() + 1);
    find_entered_labels();
    for (Line line = 0; line < lines_.size(); ++line) {
      graph_.add_node();
      add_edges(line);
    }
    graph_.add_node();
    return std::move(graph_);
  }

 private:
  struct Branch {
    std::optional<Line> otherwise;
    Line end = 0;
    /// A jump from outside can land in the arm that is being passed.
    bool entered_by_jump = false;
  };

  Line after(Line line) const { return script_.outline().after(line); }

  /// Notes for each label the span of the jumps to it.
  void find_entered_labels() {
    if (script_.lines_with(Code::label).empty()) return;
    jumps_to_.resize(lines_.size(), {lines_.size(), 0});
    for (const Line jump : script_.lines_with(Code::jump)) {
      for (const auto* label : script_.landmarks().candidates(jump)) {
        auto& [first, last] = jumps_to_[label->line];
        first = std::min(first, jump);
        last = std::max(last, jump);
      }
    }
  }

  void add_edges(Line line) {
    const Command& command = lines_[line];
    switch (command.role()) {
      case Role::branch: return open_branch(line);
      case Role::arm: return leave_arm(line);
      case Role::loop: return open_loop();
      case Role::loop_end: repeat(*loops_.back()); return loops_.pop_back();
      case Role::branch_end: branches_.pop_back(); break;
      case Role::statement: break;
    }
    switch (command.code()) {
      case Code::end_event: return graph_.add_edge(lines_.size());
      case Code::jump: return jump(line);
      case Code::label: note_label(line); break;
      case Code::break_loop:
        if (!loops_.empty()) return graph_.add_edge(*loops_.back()->end + 1);
        return go_on_or_out(line);
      case Code::continue_loop: return loops_.empty() ? go_on_or_out(line) : repeat(*loops_.back());
      default: break;
    }
    graph_.add_edge(line + 1);
  }

  void open_branch(Line line) {
    Branch branch{.end = line + 1};
    for (; lines_[branch.end].role() == Role::arm; branch.end = after(branch.end)) {
      graph_.add_edge(branch.end + 1);
      if (lines_[branch.end].code() == Code::else_arm) branch.otherwise = branch.end;
    }
    if (!branch.otherwise) graph_.add_edge(branch.end);
    branches_.emplace_back(line, branch);
  }

  /// After a jump into a slow condition's arm, its else arm can run too.
  void leave_arm(Line marker) {
    const Branch& branch = branches_.back().second;
    graph_.add_edge(branch.end);
    if (branch.entered_by_jump && branch.otherwise >= marker)
      graph_.add_edge(*branch.otherwise + 1);
  }

  void note_label(Line line) {
    const auto [first, last] = jumps_to_[line];
    for (auto& [start, branch] : branches_) {
      branch.entered_by_jump |= !script_.is_whole_event() || first < start || last > branch.end;
    }
  }

  void open_loop() {
    const Loop& loop = script_.loops().all[loops_opened_++];
    loops_.push_back(&loop);
    if (!loop.is_disabled()) graph_.add_edge(loop.start + 1);
    if (loop.count && loop.count->constant().value_or(0) <= 0) graph_.add_edge(*loop.end + 1);
  }

  /// A loop that a jump entered is on its last iteration, so a disabled one never repeats.
  void repeat(const Loop& loop) {
    if (!loop.is_disabled() && !loop.runs_once()) graph_.add_edge(loop.start + 1);
    if (loop.count) graph_.add_edge(*loop.end + 1);
  }

  /// It does nothing, unless code around a snippet gives it somewhere to go.
  void go_on_or_out(Line line) {
    graph_.add_edge(line + 1);
    if (!script_.is_whole_event()) graph_.add_edge(lines_.size());
  }

  void jump(Line line) {
    const Literal& name = script_.jump_name(line);
    const auto labels = script_.landmarks().candidates(line);
    // The engine lands below the label; an edge to it keeps it reachable, and it does nothing.
    for (const auto* label : labels) graph_.add_edge(label->line);
    const bool always_lands = name.is_plain && !labels.empty() && labels.back()->name.is_plain;
    if (!always_lands) go_on_or_out(line);
  }

  const ScriptFacts& script_;
  std::span<const Command> lines_;
  Graph graph_;
  std::vector<std::pair<Line, Line>> jumps_to_;
  std::vector<std::pair<Line, Branch>> branches_;
  std::vector<const Loop*> loops_;
  std::size_t loops_opened_ = 0;
};

}  // namespace

std::optional<ControlFlow> ControlFlow::of(const ScriptFacts& script) {
  if (script.irregularity()) return std::nullopt;
  if (!script.lines_with(Code::jump).empty() && has_too_many_computed_names(script)) {
    return std::nullopt;
  }
  ControlFlow flow;
  flow.forward_ = FlowBuilder(script).build();
  std::vector<Graph::Node> entries{0};
  if (!script.is_whole_event()) {
    for (const Line line : script.lines_with(Code::label)) {
      entries.push_back(static_cast<Graph::Node>(line));
    }
  }
  flow.reachable_ = flow.forward_.reach(std::move(entries));
  return flow;
}

}  // namespace wolfev
