// Writes out a loop with a small constant count. Nothing is then scanned, and its counter becomes a
// constant in each copy. The lines that it adds are scanned by a loop around it, searched by a jump
// to a label, and copied by a call of a map event, so there it is done rarely or not at all.
//
// A count that was just read from the user database is nearly always what the game's files say, but
// something may have changed it. So the copies go under a test of the count, and the loop stays for
// any other.

#include <ranges>

#include "model/views/control.hpp"
#include "optimizer/exits.hpp"
#include "optimizer/pass.hpp"
#include "optimizer/value_flow.hpp"

namespace wolfev::opt::unroll_loops {
namespace {

/// These keep a game's files within about one and a half times their size.
constexpr std::size_t most_lines = 3000;
constexpr std::size_t most_nested_lines = 40;
constexpr std::size_t longest_event = 3600;

bool pays(const Unit& unit, std::size_t count, std::size_t lines, Place place) {
  const ScanPrices scans = unit.scans();
  const double saved = unit.price(Figure::loop_start) +
                       scans.repeat(lines + 1).units * static_cast<double>(count - 1);
  if (place.loops == 0) return true;
  // In an arm it may never run, and be scanned all the same. A break over it would scan it too.
  const double added = (scans.repeat((count - 1) * lines) - scans.repeat(0)).units;
  return !place.is_conditional && place.loops == 1 && added < saved &&
         count * lines <= most_nested_lines;
}

Replacement repeated(const Unit& unit, const Block& body, std::size_t count) {
  const std::optional<Block> iteration = without_exits(unit, body, Code::continue_loop);
  if (!iteration) return std::nullopt;
  Block all;
  for (std::size_t copy = 0; copy < count; ++copy) append(all, *iteration);
  return without_exits(unit, all, Code::break_loop);
}

/// What the files say of a count that the lines above read from the user database.
std::int32_t likely_count(const Unit& unit, Statements above, const Operand& count) {
  if (!unit.is_plain(count)) return 0;
  std::int32_t most = Range().high;
  for (const Statement& each : above | std::views::reverse) {
    if (!footprint_of(unit, only(each)).writes[*unit.slot_of(count.value)]) continue;
    const SetVariable bound = SetVariable::of(each.command);
    if (each.code() == Code::set_variable && bound.assignment == Assignment::lower_to &&
        bound.left.constant()) {
      most = std::min(most, bound.left.value);
      continue;
    }
    if (each.code() != Code::database) break;
    const DatabaseAccess access = DatabaseAccess::of(each.command);
    const bool sets_it =
        access.reads && access.value == count && access.assignment == Assignment::set;
    return sets_it ? std::min(most, stored_answer(unit, access).value_or(0)) : 0;
  }
  return 0;
}

Replacement unrolled(const Unit& unit, const Block& block, std::size_t at, Place place,
                     std::size_t room) {
  constexpr std::size_t lines_searched = 8;
  const Operand count = CountedLoop::of(block[at].command).count;
  const std::int32_t times =
      count.constant()
          ? count.value
          : likely_count(unit, Statements(block).first(at).last(std::min(at, lines_searched)),
                         count);
  const Block& body = block[at].bodies.front().block;
  const auto copies = static_cast<std::size_t>(std::max(times, 0));
  const std::size_t lines = std::max<std::size_t>(lines_in(body), 1);
  if (copies < 2 || copies > std::min(most_lines, room) / lines ||
      !pays(unit, copies, lines, place) ||
      (!count.constant() && (place.loops > 0 || unit.keeps_slow_conditions)) ||
      contains(body, Code::wait)) {
    return std::nullopt;
  }
  Replacement code = repeated(unit, body, copies);
  if (!code || count.constant()) return code;
  std::vector<TestedArm> arms;
  arms.push_back({{count, Comparison::equal, {times}}, std::move(*code)});
  return block_of(new_condition(unit.storage(), std::move(arms), {block[at]}));
}

bool run(Unit& unit) {
  if (!unit.is_common() || !contains(unit.block, Code::counted_loop) ||
      contains(unit.block, Code::label))
    return false;
  std::size_t size = lines_in(unit.block);
  return rewrite_blocks(unit.block, {}, [&](Block& block, Place place) {
    bool changed = false;
    for (std::size_t at = 0; at < block.size() && size < longest_event; ++at) {
      if (block[at].code() != Code::counted_loop) continue;
      Replacement copies = unrolled(unit, block, at, place, longest_event - size);
      if (!copies) continue;
      size += lines_in(*copies);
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
