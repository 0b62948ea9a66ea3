// A break scans forward to its loop end. Where the event ends after the loop, "End event" does the
// same. Otherwise the rest of the body goes into the other arm and ends in a continue, and one
// break stands just above the loop end. A continue far above the loop end becomes a branch
// likewise, where the scan of the last iteration costs more than all others would scan back.

#include "analyzer/loop_weights.hpp"
#include "model/views/control.hpp"
#include "optimizer/exits.hpp"
#include "optimizer/pass.hpp"

namespace wolfev::opt::breaks {
namespace {

/// The lines below the first statement that holds such an exit.
std::size_t lines_below(const Block& body, Code exit) {
  const auto first =
      std::ranges::find_if(body, [&](const Statement& each) { return has_own(only(each), exit); });
  return first == body.end() ? 0 : lines_in({first + 1, body.end()});
}

double iterations_of(const Statement& loop) {
  if (loop.code() != Code::counted_loop) return Times::guessed_count;
  return CountedLoop::of(loop.command).count.constant().value_or(Times::guessed_count);
}

bool move_breaks(const Unit& unit, Statement& loop) {
  Block& body = loop.bodies.front().block;
  // A counted loop may end without a break, after paying for the branch each time.
  const double chance = loop.code() == Code::counted_loop ? 0.5 : 1;
  const double added = (unit.price(Figure::continue_loop) - unit.price(Figure::loop_end) +
                        unit.price(Figure::idle)) *
                       std::min(iterations_of(loop), 2 * Times::guessed_count);
  const ScanPrices scans = unit.scans();
  if ((scans.break_out(lines_below(body, Code::break_loop)) - scans.break_out(2)).units * chance <=
      added + 2)
    return false;
  Block repeating = body;
  repeating.push_back(simple(Code::continue_loop));
  std::optional<Block> branches = without_exits(unit, repeating, Code::break_loop);
  if (!branches) return false;
  body = std::move(*branches);
  body.push_back(simple(Code::break_loop));
  return true;
}

bool remove_continues(const Unit& unit, Statement& loop) {
  Block& body = loop.bodies.front().block;
  const std::size_t lines = lines_below(body, Code::continue_loop);
  const ScanPrices scans = unit.scans();
  if (loop.code() != Code::counted_loop || !falls_through(body) || lines < 8 ||
      scans.repeat(lines).units * (iterations_of(loop) - 1) >=
          scans.continue_out(lines).units * 0.75) {
    return false;
  }
  std::optional<Block> branches = without_exits(unit, body, Code::continue_loop);
  if (branches) body = std::move(*branches);
  return branches.has_value();
}

bool run(Unit& unit) {
  return rewrite_blocks(unit.block, {!unit.is_open()}, [&](Block& block, Place place) {
    bool changed = false;
    for (std::size_t at = 0; at < block.size(); ++at) {
      if (!block[at].is_loop()) continue;
      Block& body = block[at].bodies.front().block;
      const auto next =
          std::ranges::find_if_not(Statements(block).subspan(at + 1), is_filler, &Statement::code);
      const bool ends =
          next == Statements(block).end() ? place.ends_event : next->code() == Code::end_event;
      if (ends && has_own(body, Code::break_loop)) {
        rewrite_own(body, Code::break_loop, Code::end_event);
        changed = true;
      } else if (unit.game->trusts_prices && !contains(body, Code::label)) {
        changed |= move_breaks(unit, block[at]) || remove_continues(unit, block[at]);
      }
    }
    return changed;
  });
}

}  // namespace

constinit const Pass pass{
    .name = "breaks",
    .summary = {"shorten the scans of breaks and continues",
                "ループ中断と「ループ開始へ戻る」の探索を短くする"},
    .run = run,
};

}  // namespace wolfev::opt::breaks
