// Replaces a loop that cannot repeat with its body: it has a count of 1, or every path through it
// breaks. Its breaks and continues become branches. No label may be in it, since a jump would have
// entered the loop.

#include "model/views/control.hpp"
#include "optimizer/exits.hpp"
#include "optimizer/pass.hpp"
#include "optimizer/value_flow.hpp"

namespace wolfev::opt::unwrap_loops {
namespace {

Replacement unwrapped(const Unit& unit, const Statement& loop) {
  const Block& body = loop.bodies.front().block;
  const bool is_counted = loop.code() == Code::counted_loop;
  const std::int32_t count =
      is_counted ? CountedLoop::of(loop.command).count.constant().value_or(0) : INT32_MAX;
  const bool never_repeats =
      count == 1 || (count > 1 && !falls_through(body) && !has_own(body, Code::continue_loop));
  if (!never_repeats || contains(body, Code::label)) return std::nullopt;
  if (!has_loop_exit(body)) return body;
  if (!unit.game->trusts_prices) return std::nullopt;
  Block breaking = body;
  rewrite_own(breaking, Code::continue_loop, Code::break_loop);
  return without_exits(unit, breaking, Code::break_loop);
}

bool run(Unit& unit) {
  return rewrite_blocks(unit.block, {}, [&](Block& block, Place) {
    if (std::ranges::none_of(block, &Statement::is_loop)) return false;
    bool changed = false;
    for (Statement& each : std::exchange(block, {})) {
      Replacement body = each.is_loop() ? unwrapped(unit, each) : std::nullopt;
      changed |= body.has_value();
      body ? append(block, std::move(*body)) : block.push_back(std::move(each));
    }
    return changed;
  });
}

}  // namespace

constinit const Pass pass{
    .name = "unwrap-loops",
    .summary = {"unwrap loops that run once", "1回だけのループを外す"},
    .run = run,
};

}  // namespace wolfev::opt::unwrap_loops
