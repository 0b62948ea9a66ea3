#include "analyzer/loop_shape.hpp"

#include <algorithm>

namespace wolfev {

bool only_filler_from(const ScriptFacts& script, Line line) {
  const std::span<const Command> rest = script.lines().subspan(line);
  const auto next = std::ranges::find_if_not(rest, is_filler, &Command::code);
  return next == rest.end() || next->role() == Role::arm || next->role() == Role::branch_end ||
         next->role() == Role::loop_end;
}

std::optional<Line> arm_ended_by(const ScriptFacts& script, const Loop& loop, Line line) {
  const std::optional<Line> arm = script.outline().parent(line);
  const bool in_direct_arm = arm && script.lines()[*arm].role() == Role::arm &&
                             script.outline().parent(*arm) == loop.start;
  if (!in_direct_arm || !only_filler_from(script, line + 1)) return std::nullopt;
  const Code above = script.lines()[*arm - 1].code();
  const bool is_only_arm = (above == Code::number_condition || above == Code::string_condition) &&
                           script.lines()[script.outline().after(*arm)].code() == Code::branch_end;
  return is_only_arm ? arm : std::nullopt;
}

std::vector<bool> lines_that_only_end(const ScriptFacts& script) {
  const std::span<const Command> lines = script.lines();
  std::vector<bool> ends(lines.size() + 1);
  ends.back() = script.is_whole_event();
  for (Line line = lines.size(); line-- > 0;) {
    const Code code = lines[line].code();
    if (role_of(code) == Role::arm) {
      ends[line] = ends[script.outline().after(line)];
    } else if (is_filler(code) || code == Code::label || code == Code::branch_end) {
      ends[line] = ends[line + 1];
    } else {
      ends[line] = code == Code::end_event;
    }
  }
  return ends;
}

std::vector<ScanPrices::LabelSearch> searches_past_loops(const ScriptFacts& script) {
  const std::span<const Command> lines = script.lines();
  std::vector<ScanPrices::LabelSearch> searches(script.loops().all.size());
  std::vector<std::size_t> open;
  std::size_t started = 0;
  ScanPrices::LabelSearch search;
  for (const Command& command : lines) {
    ++search.lines;
    if (command.code() == Code::label) ++search.labels;
    if (command.role() == Role::loop) open.push_back(started++);
    if (command.role() != Role::loop_end || open.empty()) continue;
    ++search.closed_loops;
    search.enclosing_loops = open.size() - 1;
    searches[open.back()] = search;
    open.pop_back();
  }
  return searches;
}

}  // namespace wolfev
