// A loop whose count is 0 scans forward over its body; an arm that is not taken scans nothing. So a
// long loop whose count may be 0 goes under a test of that count.

#include "model/views/control.hpp"
#include "optimizer/estimate.hpp"
#include "optimizer/pass.hpp"
#include "optimizer/value_flow.hpp"

namespace wolfev::opt::guard_loops {
namespace {

bool run(Unit& unit) {
  if (!unit.is_common() || unit.keeps_slow_conditions || !contains(unit.block, Code::counted_loop))
    return false;
  return rewrite_forward(
      unit, [&](Statement& each, const Knowledge& known, const Summaries& loops) -> Replacement {
        if (each.code() != Code::counted_loop || !known.is_reachable()) return std::nullopt;
        const Operand count = CountedLoop::of(each.command).count;
        const Range range = known.range(count);
        if (!unit.is_plain(count) || range.low > 0 || range.high <= 0 ||
            loops.body_of(each).has_label)
          return std::nullopt;
        const double test = unit.price(Figure::fast_single_test) + 2 * unit.price(Figure::idle);
        if (unit.scans().skip_loop(loops.of(only(each)).lines).units * chance_of_zero < test)
          return std::nullopt;
        std::vector<TestedArm> arms;
        arms.push_back({{count, Comparison::greater, {0}}, block_of(std::move(each))});
        return block_of(new_condition(unit.storage(), std::move(arms)));
      });
}

}  // namespace

constinit const Pass pass{
    .name = "guard-loops",
    .summary = {"test a count before a long loop", "長いループの前で回数を確かめる"},
    .needs_prices = true,
    .run = run,
};

}  // namespace wolfev::opt::guard_loops
