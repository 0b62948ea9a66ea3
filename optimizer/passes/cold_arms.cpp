// Each repeat of a loop scans back over its whole body, whether or not the lines ran. Where a long
// arm stands near the end of the body, the other outcomes finish the iteration with a continue
// above it, and so never scan it. The few lines below the condition are copied for them.

#include "analyzer/loop_weights.hpp"
#include "model/views/control.hpp"
#include "optimizer/exits.hpp"
#include "optimizer/pass.hpp"
#include "optimizer/value_flow.hpp"

namespace wolfev::opt::cold_arms {
namespace {

constexpr std::size_t longest_tail = 8;

/// With an even chance that the arm runs. On the last iteration a continue scans forward instead.
bool pays(const Unit& unit, std::size_t arm_lines, double iterations, bool is_counted) {
  const ScanPrices scans = unit.scans();
  const double saved =
      (scans.repeat(arm_lines) - scans.repeat(longest_tail)).units * (iterations - 1);
  return saved > (is_counted ? scans.continue_out(arm_lines).units * 1.25 : 0) + iterations * 0.25;
}

bool move_arm(const Unit& unit, const Summaries& loops, Block& body, double iterations,
              bool is_counted) {
  std::size_t at = body.size();
  for (std::size_t tail = 0; at > 0; --at) {
    tail += loops.of(only(body[at - 1])).lines;
    if (tail > longest_tail) break;
  }
  if (at == 0 || !body[at - 1].is_condition() || !falls_through(body)) return false;
  Statement& condition = body[at - 1];
  const auto size_of = [&](const Body& arm) { return loops.of(arm.block).lines; };
  const auto longest = static_cast<std::size_t>(
      std::ranges::max_element(condition.bodies, {}, size_of) - condition.bodies.begin());
  if (condition.bodies.empty() || !falls_through(condition.bodies[longest].block) ||
      !pays(unit, size_of(condition.bodies[longest]), iterations, is_counted)) {
    return false;
  }
  const bool has_others =
      !condition.has_else() || std::ranges::count_if(condition.bodies, [](const Body& arm) {
                                 return falls_through(arm.block);
                               }) > 1;
  if (!has_others || has_own(Statements(body).subspan(at), Code::break_loop) ||
      !unit.can_delete(Statements(body).subspan(at - 1)))
    return false;

  Block cold = std::exchange(condition.bodies[longest].block, {});
  else_of(unit, condition);
  for (Body& arm : condition.bodies) {
    if (&arm == &condition.bodies[longest] || !falls_through(arm.block)) continue;
    append(arm.block, {body.begin() + static_cast<std::ptrdiff_t>(at), body.end()});
    arm.block.push_back(simple(Code::continue_loop));
  }
  insert(body, at, std::move(cold));
  return true;
}

bool run(Unit& unit) {
  if (!any_statement(unit.block, std::mem_fn(&Statement::is_loop))) return false;
  return rewrite_forward(
      unit, [&](Statement& each, const Knowledge& known, const Summaries& loops) -> Replacement {
        if (!each.is_loop() || !known.is_reachable()) return std::nullopt;
        const bool is_counted = each.code() == Code::counted_loop;
        const Range count = is_counted ? known.range(CountedLoop::of(each.command).count) : Range();
        const double iterations = std::clamp(Times::guessed_count, static_cast<double>(count.low),
                                             static_cast<double>(count.high));
        if (!move_arm(unit, loops, each.bodies.front().block, iterations, is_counted))
          return std::nullopt;
        return block_of(std::move(each));
      });
}

}  // namespace

constinit const Pass pass{
    .name = "cold-arms",
    .summary = {"put long arms behind an early continue",
                "長い分岐を「ループ開始へ戻る」の後ろに移す"},
    .needs_prices = true,
    .run = run,
};

}  // namespace wolfev::opt::cold_arms
