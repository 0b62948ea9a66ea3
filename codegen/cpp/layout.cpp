#include "codegen/cpp/layout.hpp"

#include <algorithm>
#include <set>

#include "model/views/condition.hpp"
#include "model/views/control.hpp"

namespace wolfev::cpp {
namespace {

class BlockChecker {
 public:
  BlockChecker(std::span<const Command> lines, const Outline& outline)
      : lines_(lines), outline_(outline) {}

  bool is_block(Line first, Line end, int indent) const {
    for (Line line = first; line < end; ++line) {
      const Role role = lines_[line].role();
      if (lines_[line].indent() != indent) return false;
      if (role == Role::statement) continue;
      const std::optional<Line> last = role == Role::loop     ? end_of_loop(line)
                                       : role == Role::branch ? end_of_branch(line)
                                                              : std::nullopt;
      if (!last) return false;
      line = *last;
    }
    return true;
  }

 private:
  bool stands_at(Line line, Role role, Line opener) const {
    return line < lines_.size() && lines_[line].role() == role &&
           lines_[line].indent() == lines_[opener].indent();
  }

  bool has_block(Line opener) const {
    return is_block(opener + 1, outline_.after(opener), lines_[opener].indent() + 1);
  }

  std::optional<Line> end_of_loop(Line start) const {
    const Line end = outline_.after(start);
    if (!stands_at(end, Role::loop_end, start) || !has_block(start)) return std::nullopt;
    return end;
  }

  std::optional<Line> end_of_branch(Line branch) const {
    std::vector<const Command*> markers;
    Line line = branch + 1;
    for (; stands_at(line, Role::arm, branch); line = outline_.after(line)) {
      if (!has_block(line)) return std::nullopt;
      markers.push_back(&lines_[line]);
    }
    if (!stands_at(line, Role::branch_end, branch) || !fit(lines_[branch], markers))
      return std::nullopt;
    return line;
  }

  static bool fit(const Command& branch, const std::vector<const Command*>& markers) {
    if (branch.code() == Code::choices) {
      std::set<std::int32_t> numbers;
      for (const Command* marker : markers) numbers.insert(Arm::of(*marker).number);
      return !markers.empty() && numbers.size() == markers.size();
    }
    const std::size_t tests = branch.code() == Code::number_condition
                                  ? NumberCondition::of(branch).tests.size()
                                  : StringCondition::of(branch).tests.size();
    if (tests == 0 || markers.size() < tests || markers.size() > tests + 1) return false;
    for (std::size_t k = 0; k < markers.size(); ++k) {
      const bool is_else = k == tests;
      if (markers[k]->code() != (is_else ? Code::else_arm : Code::arm) ||
          std::cmp_not_equal(Arm::of(*markers[k]).number, is_else ? 0 : k + 1)) {
        return false;
      }
    }
    return true;
  }

  std::span<const Command> lines_;
  const Outline& outline_;
};

}  // namespace

Layout layout_of(std::span<const Command> lines, const Outline& outline, const Landmarks& landmarks,
                 const SharedSearches& shared) {
  if (lines.empty()) return Layout::structured;
  if (!BlockChecker(lines, outline).is_block(0, lines.size(), lines.front().indent())) {
    return Layout::edited;
  }
  for (Line line = 0; line < lines.size(); ++line) {
    if (lines[line].code() != Code::jump) continue;
    // A block that holds the first and the last of the jumps holds them all.
    const SharedSearch* search = shared.of(line);
    if (search != nullptr && line != search->jumps.front() && line != search->jumps.back())
      continue;
    for (const Landmarks::NamedLabel* label : landmarks.candidates(line)) {
      const std::optional<Line> block = outline.parent(label->line);
      if (block && (line < *block || line >= outline.after(*block))) return Layout::entered_blocks;
    }
  }
  // Compilers limit nesting, some to 256 braces.
  constexpr int deepest = 100;
  const int depth = std::ranges::max(lines, {}, &Command::indent).indent() - lines.front().indent();
  return depth > deepest ? Layout::too_deep : Layout::structured;
}

}  // namespace wolfev::cpp
