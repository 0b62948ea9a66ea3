#include "analyzer/landmarks.hpp"

#include <algorithm>

#include "model/views/condition.hpp"
#include "model/views/control.hpp"

namespace wolfev {
namespace {

std::optional<Line> first_below(const std::vector<Line>& lines, Line line) {
  const auto found = std::ranges::upper_bound(lines, line);
  return found == lines.end() ? std::nullopt : std::optional(*found);
}

std::optional<Line> last_above(const std::vector<Line>& lines, Line line) {
  const auto found = std::ranges::lower_bound(lines, line);
  return found == lines.begin() ? std::nullopt : std::optional(*std::prev(found));
}

}  // namespace

Landmarks::Landmarks(const ScriptRef& script)
    : lines_(script.script->body()), loops_(pair_loops(lines_)), levels_(1) {
  places_.reserve(lines_.size());
  std::optional<std::uint32_t> loop;
  for (Line line = 0; line < lines_.size(); ++line) {
    const Command& command = lines_[line];
    const auto indent = static_cast<std::size_t>(command.indent());
    levels_.resize(std::max(levels_.size(), indent + 2));
    Level& here = levels_[indent];
    here.lines.push_back(line);
    places_.push_back({loop, static_cast<std::uint32_t>(jumps_.size())});
    switch (command.role()) {
      case Role::loop:
        depths_.push_back(depth_of(loop) + 1);
        loop = static_cast<std::uint32_t>(depths_.size() - 1);
        break;
      case Role::loop_end:
        here.loop_ends.push_back(line);
        if (loop) loop = std::optional<std::uint32_t>(loops_.all[*loop].parent);
        break;
      case Role::branch: here.branches.push_back(line); break;
      case Role::branch_end: here.branch_ends.push_back(line); break;
      default: break;
    }
    if (command.code() == Code::arm) here.numbered_arms.push_back(line);
    if (command.code() == Code::else_arm) here.else_arms.push_back(line);
    if (command.code() != Code::label && command.code() != Code::jump) continue;

    Literal name(Label::of(command).name, script.file->encoding);
    command.code() == Code::jump ? jumps_.push_back({std::move(name)})
                                 : labels_.push_back({line, std::move(name)});
  }
  match_names();
}

void Landmarks::match_names() {
  if (labels_.empty()) return;
  plain_labels_.reserve(labels_.size());
  for (NamedLabel& label : labels_) {
    if (label.name.is_plain) {
      label.is_shadowed = !plain_labels_.emplace(label.name.text, &label).second;
    } else {
      computed_labels_.push_back(static_cast<std::size_t>(&label - labels_.data()));
    }
  }
  for (Jump& jump : jumps_) jump.namesake = plain_label(jump.name.text);
}

const Landmarks::Level& Landmarks::level(int indent) const {
  return levels_[std::min(static_cast<std::size_t>(indent), levels_.size() - 1)];
}

std::optional<Line> Landmarks::line_above(Line line, int indent) const {
  return last_above(level(indent).lines, line);
}

std::optional<Line> Landmarks::line_below(Line line, int indent) const {
  return first_below(level(indent).lines, line);
}

std::optional<Line> Landmarks::loop_end_below(Line line, int indent) const {
  return first_below(level(indent).loop_ends, line);
}

Landmarks::Arms Landmarks::arms_of(Line condition) const {
  const Level& here = level(lines_[condition].indent());
  Arms arms{.end = first_below(here.branch_ends, condition)};
  if (!arms.end) return arms;
  for (auto marker = first_below(here.numbered_arms, condition);
       marker && marker < arms.end && arms.numbered.size() < FixedList<NumberTest>::capacity;
       marker = first_below(here.numbered_arms, *marker)) {
    arms.numbered.push_back(*marker);
  }
  if (const auto marker = first_below(here.else_arms, condition); marker < arms.end) {
    arms.otherwise = marker;
  }
  return arms;
}

std::optional<Line> Landmarks::branch_of(Line marker) const {
  const Level& here = level(lines_[marker].indent());
  const std::optional<Line> branch = last_above(here.branches, marker);
  return branch > last_above(here.branch_ends, marker) ? branch : std::nullopt;
}

const Landmarks::NamedLabel* Landmarks::plain_label(std::string_view name) const {
  const auto found = plain_labels_.find(name);
  return found == plain_labels_.end() ? nullptr : found->second;
}

std::vector<const Landmarks::NamedLabel*> Landmarks::candidates(Line line) const {
  const auto& [name, plain] = jumps_[places_[line].jump];
  std::vector<const NamedLabel*> found;
  if (!name.is_plain) {
    for (const NamedLabel& label : labels_) {
      if (!label.is_shadowed && name.may_equal(label.name)) found.push_back(&label);
    }
    return found;
  }
  for (const std::size_t index : computed_labels_) {
    const NamedLabel& label = labels_[index];
    if (plain != nullptr && label.line > plain->line) break;
    if (name.may_equal(label.name)) found.push_back(&label);
  }
  if (plain != nullptr) found.push_back(plain);
  return found;
}

Landmarks::LoopChange Landmarks::loop_change(Line from, Line to) const {
  LoopChange change;
  std::optional<std::size_t> leaving = places_[from].loop;
  std::optional<std::size_t> entering = places_[to].loop;
  while (leaving != entering) {
    if (depth_of(leaving) >= depth_of(entering)) {
      ++change.left;
      leaving = loops_.all[*leaving].parent;
    } else {
      change.entered.push_back(&loops_.all[*entering]);
      entering = loops_.all[*entering].parent;
    }
  }
  std::ranges::reverse(change.entered);
  return change;
}

}  // namespace wolfev
