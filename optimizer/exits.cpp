#include "optimizer/exits.hpp"

#include "model/views/control.hpp"

namespace wolfev::opt {
namespace {

class ExitRemover {
 public:
  using IsExit = std::function<bool(const Statement&)>;

  struct Setting {
    bool is_in_loop;
    /// A loop has breaks and continues of its own.
    bool stops_at_loops;
  };

  ExitRemover(const Unit& unit, const IsExit& is_exit, Setting setting)
      : unit_(unit), is_exit_(is_exit), setting_(setting) {}

  std::optional<Block> remove_from(Statements code) {
    Block block(code.begin(), code.end());
    return remove(block, 0) ? std::optional(std::move(block)) : std::nullopt;
  }

 private:
  bool has_exit(const Statement& statement) const {
    if (statement.is_loop() && setting_.stops_at_loops) return false;
    return is_exit_(statement) || std::ranges::any_of(statement.bodies, [&](const Body& body) {
             return std::ranges::any_of(body.block,
                                        [&](const Statement& each) { return has_exit(each); });
           });
  }

  bool goes_on(const Block& block) const {
    return std::ranges::none_of(block, is_exit_) && falls_through(block, setting_.is_in_loop);
  }

  bool remove(Block& block, int depth) {
    constexpr int deepest = 40;
    const auto first =
        std::ranges::find_if(block, [&](const Statement& each) { return has_exit(each); });
    if (first == block.end()) return true;
    Block rest = cut(block, static_cast<std::size_t>(first - block.begin()) + 1, block.size());
    if (!unit_.can_delete(rest) || depth == deepest) return false;
    if (is_exit_(block.back())) {
      block.pop_back();
      return true;
    }
    Statement& branch = block.back();
    if (!branch.is_condition() || !unit_.can_delete(only(branch))) return false;
    if (!rest.empty()) else_of(unit_, branch);
    std::ptrdiff_t wanted =
        std::ranges::count_if(branch.bodies, [&](const Body& body) { return goes_on(body.block); });
    if (wanted > 1) spare_lines_ -= (wanted - 1) * static_cast<std::ptrdiff_t>(lines_in(rest));
    if (spare_lines_ < 0) return false;
    for (Body& body : branch.bodies) {
      if (goes_on(body.block)) append(body.block, --wanted == 0 ? std::exchange(rest, {}) : rest);
      if (!remove(body.block, depth + 1)) return false;
    }
    return true;
  }

  const Unit& unit_;
  const IsExit& is_exit_;
  Setting setting_;
  std::ptrdiff_t spare_lines_ = 12;
};

}  // namespace

Block& else_of(const Unit& unit, Statement& condition) {
  if (!condition.has_else()) {
    condition.command = with_else(condition.command, true, unit.storage());
    condition.bodies.push_back({Arm{0}.encode(unit.storage())});
  }
  return condition.bodies.back().block;
}

std::optional<Block> without_exits(const Unit& unit, Statements code, Place place,
                                   const std::function<bool(const Statement&)>& is_exit) {
  return ExitRemover(unit, is_exit, {.is_in_loop = place.loops > 0, .stops_at_loops = false})
      .remove_from(code);
}

std::optional<Block> without_exits(const Unit& unit, Statements code, Code exit) {
  const ExitRemover::IsExit is_exit = [&](const Statement& each) { return each.code() == exit; };
  const bool of_loop = exit != Code::end_event;
  return ExitRemover(unit, is_exit, {.is_in_loop = of_loop, .stops_at_loops = of_loop})
      .remove_from(code);
}

}  // namespace wolfev::opt
