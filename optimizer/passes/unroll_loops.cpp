// Writes out a loop with a small constant count. Nothing is then scanned, and its counter becomes a
// constant in each copy. The lines that it adds are scanned by a loop around it, searched by a jump
// to a label, and copied by a call of a map event, so there it is done rarely or not at all.

#include "model/views/control.hpp"
#include "optimizer/exits.hpp"
#include "optimizer/pass.hpp"
#include "optimizer/value_flow.hpp"

namespace wolfev::opt::unroll_loops {
namespace {

/// These keep a game's files within about one and a half times their size.
constexpr std::size_t most_lines = 400;
constexpr std::size_t longest_event = 2000;

bool pays(const Unit& unit, std::size_t count, std::size_t lines, Place place) {
  const ScanPrices scans = unit.scans();
  const double saved = unit.price(Figure::loop_start) +
                       scans.repeat(lines + 1).units * static_cast<double>(count - 1);
  if (place.loops == 0) return true;
  // In an arm it may never run, and be scanned all the same. A break over it would scan it too.
  const double added = (scans.repeat((count - 1) * lines) - scans.repeat(0)).units;
  return !place.is_conditional && place.loops == 1 && added < saved &&
         count * lines <= most_lines / 10;
}

Replacement unrolled(const Unit& unit, const Block& body, std::size_t count) {
  const std::optional<Block> iteration = without_exits(unit, body, Code::continue_loop);
  if (!iteration) return std::nullopt;
  Block all;
  for (std::size_t copy = 0; copy < count; ++copy) append(all, *iteration);
  return without_exits(unit, all, Code::break_loop);
}

bool run(Unit& unit) {
  if (!unit.is_common() || contains(unit.block, Code::label)) return false;
  std::size_t size = lines_in(unit.block);
  return rewrite_blocks(unit.block, {}, [&](Block& block, Place place) {
    bool changed = false;
    for (std::size_t at = 0; at < block.size(); ++at) {
      if (block[at].code() != Code::counted_loop) continue;
      const auto count = static_cast<std::size_t>(
          std::max(CountedLoop::of(block[at].command).count.constant().value_or(0), 0));
      const Block& body = block[at].bodies.front().block;
      const std::size_t lines = std::max<std::size_t>(lines_in(body), 1);
      if (count < 2 || count > most_lines / lines || size + count * lines > longest_event ||
          !pays(unit, count, lines, place))
        continue;
      // A loop that waits is in no hurry.
      Replacement copies =
          footprint_of(unit, body).reenters ? std::nullopt : unrolled(unit, body, count);
      if (!copies) continue;
      size += count * lines;
      cut(block, at, at + 1);
      insert(block, at--, std::move(*copies));
      changed = true;
    }
    return changed;
  });
}

}  // namespace

constinit const Pass pass{
    .name = "unroll-loops",
    .summary = {"unroll short loops", "短いループを展開する"},
    .needs_prices = true,
    .run = run,
};

}  // namespace wolfev::opt::unroll_loops
