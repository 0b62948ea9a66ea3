// A jump searches its event from the top. This turns a forward jump into a branch, a jump to just
// below its loop into a break, and a backward jump into a loop. No other label may lie in the code
// that moves, so no jump comes to enter a block.

#include "optimizer/exits.hpp"
#include "optimizer/labels.hpp"
#include "optimizer/pass.hpp"

namespace wolfev::opt::jumps {
namespace {

class Restructurer {
 public:
  explicit Restructurer(const Unit& unit) : unit_(unit), labels_(unit, unit.block) {}

  bool is_usable() const { return !labels_.is_tangled() && !labels_.all().empty(); }

  bool rewrite(Block& block, Place place) {
    bool changed = false;
    for (std::size_t at = 0; at < block.size(); ++at) {
      if (block[at].code() != Code::label || labels_[name_of(block[at])].labels > 1) continue;
      name_ = name_of(block[at]);
      changed |= to_breaks(block, at);
      changed |= to_branches(block, at, place);
      changed |= to_loop(block, at);
    }
    return changed;
  }

 private:
  bool is_jump(const Statement& each) const {
    return each.code() == Code::jump && name_of(each) == name_;
  }
  bool has_jump(const Statement& statement) const {
    return any_statement(only(statement), [&](const Statement& each) { return is_jump(each); });
  }

  /// Those that are in no further loop.
  int replace_jumps(Block& block, Code exit) const {
    int count = 0;
    for (Statement& each : block) {
      if (is_jump(each)) {
        each = simple(exit);
        ++count;
      }
      if (each.is_loop()) continue;
      for (Body& body : each.bodies) count += replace_jumps(body.block, exit);
    }
    return count;
  }

  /// The breaks pass then sees to it that they scan little.
  bool to_breaks(Block& block, std::size_t label) const {
    if (label == 0 || !block[label - 1].is_loop()) return false;
    Block& body = block[label - 1].bodies.front().block;
    const std::size_t lines = lines_in(body);
    const bool pays = unit_.scans().break_out(lines / 2) <
                      unit_.scans().jump({.lines = lines, .closed_loops = 1});
    return pays && replace_jumps(body, Code::break_loop) > 0;
  }

  bool to_branches(Block& block, std::size_t& label, Place place) const {
    std::size_t first = label;
    for (std::size_t at = label; at > 0 && !contains(only(block[at - 1]), Code::label); --at) {
      if (has_jump(block[at - 1])) first = at - 1;
    }
    const Statements code = Statements(block).subspan(first, label - first);
    if (code.empty()) return false;
    std::optional<Block> branches =
        without_exits(unit_, code, place, [&](const Statement& each) { return is_jump(each); });
    if (!branches) return false;
    cut(block, first, label);
    label = first + branches->size();
    insert(block, first, std::move(*branches));
    return true;
  }

  bool to_loop(Block& block, std::size_t label) const {
    std::size_t end = label + 1;
    for (std::size_t at = end; at < block.size() && !contains(only(block[at]), Code::label); ++at) {
      if (has_jump(block[at])) end = at + 1;
    }
    const Statements code = Statements(block).subspan(label + 1, end - label - 1);
    // A break or a continue in it would come to mean the new loop.
    if (code.empty() || has_loop_exit(code) || !unit_.can_delete(code)) return false;
    Block body(code.begin(), code.end());
    if (replace_jumps(body, Code::continue_loop) == 0) return false;
    body.push_back(simple(Code::break_loop));
    cut(block, label + 2, end);
    block[label + 1] = {Command(Code::endless_loop, 0), {{std::nullopt, std::move(body)}}};
    return true;
  }

  const Unit& unit_;
  Labels labels_;
  std::string_view name_;
};

bool run(Unit& unit) {
  Restructurer restructurer(unit);
  return restructurer.is_usable() && rewrite_blocks(unit.block, {}, [&](Block& block, Place place) {
           return restructurer.rewrite(block, place);
         });
}

}  // namespace

constinit const Pass pass{
    .name = "jumps",
    .summary = {"turn jumps into branches and loops", "ジャンプを分岐やループにする"},
    .needs_prices = true,
    .run = run,
};

}  // namespace wolfev::opt::jumps
