#include "analyzer/nesting.hpp"

#include <utility>
#include <vector>

#include "model/views/condition.hpp"
#include "model/views/control.hpp"

namespace wolfev {
namespace {

struct Block {
  Line start = 0;
  bool is_loop = false;
  /// Absent for a choice, whose arms the engine finds by number.
  std::optional<std::size_t> tests;
  std::size_t numbered_arms = 0;
  bool has_arm = false;
  bool has_else = false;

  bool take_arm(const Command& marker) {
    has_arm = true;
    if (!tests) return true;
    if (std::exchange(has_else, marker.code() == Code::else_arm)) return false;
    return has_else ||
           (marker.code() == Code::arm && std::cmp_equal(Arm::of(marker).number, ++numbered_arms));
  }
};

std::optional<std::size_t> tests_of(const Command& branch) {
  if (branch.code() == Code::choices) return std::nullopt;
  return count_tests(branch);
}

class NestingChecker {
 public:
  explicit NestingChecker(std::span<const Command> lines) : lines_(lines) {}

  std::optional<Irregularity> check() {
    for (Line line = 0; line < lines_.size(); ++line) {
      if (const std::optional<Irregularity> fault = take(line)) return fault;
    }
    if (open_.empty()) return std::nullopt;
    return fault(Irregularity::Kind::unclosed, open_.back().start);
  }

 private:
  Irregularity fault(Irregularity::Kind kind, Line line, int indent = 0) const {
    return {kind, line, indent, open_.empty() ? std::nullopt : std::optional(open_.back().start)};
  }

  bool is_in_place(Role role) const {
    const bool in_branch = !open_.empty() && !open_.back().is_loop;
    if (role == Role::loop_end) return !open_.empty() && !in_branch;
    if (role == Role::arm || role == Role::branch_end) return in_branch;
    return !in_branch || open_.back().has_arm;
  }

  std::optional<Irregularity> take(Line line) {
    const Command& command = lines_[line];
    const Role role = command.role();
    if (!is_in_place(role)) return fault(Irregularity::Kind::misplaced, line);
    const bool closes = role == Role::loop_end || role == Role::branch_end;
    const int indent = lines_.front().indent() + static_cast<int>(open_.size()) -
                       (closes || role == Role::arm ? 1 : 0);
    if (command.indent() != indent) return fault(Irregularity::Kind::indent, line, indent);

    if (role == Role::loop) open_.push_back({line, true});
    if (role == Role::branch) open_.push_back({line, false, tests_of(command)});
    if (role == Role::arm && !open_.back().take_arm(command)) {
      return fault(Irregularity::Kind::arms, open_.back().start);
    }
    if (!closes) return std::nullopt;
    const Block& block = open_.back();
    if (block.tests && block.tests != block.numbered_arms)
      return fault(Irregularity::Kind::arms, block.start);
    open_.pop_back();
    return std::nullopt;
  }

  std::span<const Command> lines_;
  std::vector<Block> open_;
};

}  // namespace

std::optional<Irregularity> find_irregularity(std::span<const Command> lines) {
  return NestingChecker(lines).check();
}

}  // namespace wolfev
