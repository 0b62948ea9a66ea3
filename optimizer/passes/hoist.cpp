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

Block take_invariants(const Unit& unit, Block& body) {
  Slots written;
  Slots written_twice;
  Footprint whole;
  each_statement(body, [&](const Statement& each) {
    const Footprint print = footprint_of(unit, each.command);
    written_twice |= written & print.writes;
    written |= print.writes;
    whole |= print;
  });
  Block moved;
  Footprint above;
  for (std::size_t at = 0; at < body.size() && !whole.reenters; ++at) {
    const Footprint print = footprint_of(unit, only(body[at]));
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
    const Statements here = only(body[at]);
    if (has_loop_exit(here) || contains(here, Code::end_event) || contains(here, Code::jump)) break;
    above |= print;
  }
  return moved;
}

bool run(Unit& unit) {
  return rewrite_forward(unit, [&](Statement& each, const Knowledge& known, Place) -> Replacement {
    if (!each.is_loop() || !known.is_reachable() || contains(only(each), Code::label))
      return std::nullopt;
    Block& body = each.bodies.front().block;
    if (each.code() == Code::counted_loop) {
      const Footprint head = footprint_of(unit, each.command);
      // The count is read after what moves.
      const bool is_stable = head.is_pure && (head.reads & footprint_of(unit, body).writes).none();
      if (known.range(CountedLoop::of(each.command).count).low < 1 || !is_stable)
        return std::nullopt;
    }
    Block moved = take_invariants(unit, body);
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
