// Moves an operation, a string assignment or a database read out of a loop, where it gives the same
// result in every iteration. The loop must run at least once, and reach it before anything that
// could tell: an exit, an effect, or a use of its target.

#include "model/views/control.hpp"
#include "optimizer/pass.hpp"
#include "optimizer/value_flow.hpp"

namespace wolfev::opt::hoist {
namespace {

bool reads_number(const Unit& unit, const Statement& each) {
  if (each.code() != Code::database) return false;
  const DatabaseAccess access = DatabaseAccess::of(each.command);
  return access.reads && unit.is_plain(access.value) && cell_key(unit, access);
}

/// The variables that it names, as against those that its failure would show.
Slots inputs_of(const Unit& unit, const Statement& each, bool& has_others) {
  Slots inputs;
  for (const Access& access : effects_of(each.command, unit.script, unit.scratch).accesses) {
    const std::optional<Slot> slot =
        access.is_direct() && access.count == 1 ? unit.slot_of(access.address) : std::nullopt;
    has_others |= !slot;
    if (slot && !access.writes()) inputs.set(*slot);
  }
  return inputs;
}

Block take_invariants(const Unit& unit, Statement& loop, const Summaries& loops) {
  Block& body = loop.bodies.front().block;
  const Footprint& whole = loops.body_of(loop).footprint;
  const Slots& written_twice = loops.body_of(loop).written_twice;
  Slots written = whole.writes;
  Block moved;
  Footprint above;
  for (std::size_t at = 0; at < body.size() && !whole.reenters; ++at) {
    const Summary here = loops.of(only(body[at]));
    const Footprint& print = here.footprint;
    bool has_others = false;
    const Slots inputs = inputs_of(unit, body[at], has_others);
    const bool is_first_to_fail =
        above.is_pure && !above.writes_elsewhere && (above.writes & all_globals).none();
    const bool can_move =
        body[at].bodies.empty() && (print.is_pure || (reads_number(unit, body[at]) &&
                                                      !whole.writes_database && is_first_to_fail));
    const Slots target = footprint_of(unit, body[at].command).replaces;
    if (can_move && !has_others && target.any() && target == print.writes &&
        (inputs & written).none() && (target & (written_twice | above.reads)).none()) {
      written &= ~target;
      append(moved, cut(body, at, at + 1));
      --at;
      continue;
    }
    if (here.can_leave || has_loop_exit(only(body[at]))) break;
    above |= print;
  }
  return moved;
}

bool run(Unit& unit) {
  if (!any_statement(unit.block, std::mem_fn(&Statement::is_loop))) return false;
  return rewrite_forward(
      unit, [&](Statement& each, const Knowledge& known, const Summaries& loops) -> Replacement {
        if (!each.is_loop() || !known.is_reachable() || loops.body_of(each).has_label)
          return std::nullopt;
        if (each.code() == Code::counted_loop) {
          const Footprint head = footprint_of(unit, each.command);
          // The count is read after what moves.
          const bool is_stable =
              head.is_pure && (head.reads & loops.body_of(each).footprint.writes).none();
          if (known.range(CountedLoop::of(each.command).count).low < 1 || !is_stable)
            return std::nullopt;
        }
        Block moved = take_invariants(unit, each, loops);
        if (moved.empty()) return std::nullopt;
        moved.push_back(std::move(each));
        return moved;
      });
}

}  // namespace

constinit const Pass pass{
    .name = "hoist",
    .summary = {"move unchanging work out of loops", "毎回同じ結果になる処理をループの外に出す"},
    .reshapes = false,
    .run = run,
};

}  // namespace wolfev::opt::hoist
