#include "codegen/cpp/shared_searches.hpp"

#include <map>
#include <tuple>

namespace wolfev::cpp {
namespace {

/// A short search reads better where its jump is.
constexpr std::size_t least_labels = 8;

/// The arm of a choice declares a variable, which no `goto` may pass.
std::optional<Line> choice_around(std::span<const Command> lines, const Outline& outline,
                                  const Landmarks& landmarks, Line line) {
  std::optional<Line> block = outline.parent(line);
  for (; block; block = outline.parent(*block)) {
    const std::optional<Line> branch =
        lines[*block].role() == Role::arm ? landmarks.branch_of(*block) : std::nullopt;
    if (branch && lines[*branch].code() == Code::choices) break;
  }
  return block;
}

}  // namespace

SharedSearches::SharedSearches(std::span<const Command> lines, const Outline& outline,
                               const Landmarks& landmarks) {
  if (landmarks.labels().size() < least_labels) return;
  std::map<std::tuple<const Loop*, std::optional<Line>, std::string_view>, std::vector<Line>>
      groups;
  for (Line line = 0; line < lines.size(); ++line) {
    if (lines[line].code() != Code::jump || landmarks.jump_name(line).is_plain) continue;
    groups[{landmarks.loop_around(line), choice_around(lines, outline, landmarks, line),
            landmarks.jump_name(line).text}]
        .push_back(line);
  }
  for (auto& [scope, jumps] : groups) {
    if (jumps.size() < 2) continue;
    std::vector labels = landmarks.candidates(jumps.front());
    if (labels.size() < least_labels) continue;
    searches_.push_back({std::move(jumps), std::move(labels)});
    for (const Line jump : searches_.back().jumps) by_jump_[jump] = &searches_.back();
  }
}

const SharedSearch* SharedSearches::of(Line jump) const {
  const auto found = by_jump_.find(jump);
  return found == by_jump_.end() ? nullptr : found->second;
}

}  // namespace wolfev::cpp
