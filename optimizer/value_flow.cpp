#include "optimizer/value_flow.hpp"

#include <ranges>
#include <unordered_map>
#include <utility>

#include "model/views/control.hpp"
#include "optimizer/labels.hpp"

namespace wolfev::opt {
namespace {

/// Gives a range at a loop's head to the variables that its body only adds constants to. `repeats`
/// is how often the loop can go back to its start.
void widen_counters(const Unit& unit, const Summary& body, const Knowledge& entry,
                    std::int64_t repeats, Knowledge& head) {
  const std::int64_t commands = version_of(unit.game->project().engine).commands_per_frame;
  for (const auto& [slot, steps] : body.steps) {
    if (body.jolted[slot]) continue;
    const std::int64_t times =
        body.stepped_in_loop[slot] || body.has_label ? commands : std::min(repeats, commands);
    const Range start = entry.range({unit.address_of(slot)});
    const Range reach{start.low + steps.low * times, start.high + steps.high * times};
    if (reach.is_within(unclamped)) head.set(slot, reach);
  }
}

class ForwardWalk {
 public:
  ForwardWalk(Unit& unit, const Rewrite& rewrite)
      : unit_(unit), rewrite_(rewrite), labels_(unit, unit.block), summaries_(unit, labels_) {}

  bool run() {
    Knowledge known(unit_);
    walk(unit_.block, known);
    return changed_;
  }

 private:
  struct Exits {
    Knowledge broken;
    Knowledge continued;
  };

  Knowledge nowhere() const { return Knowledge(unit_, false); }

  void walk(Block& block, Knowledge& known) {
    // Until something is replaced, the statements stay where they are.
    std::size_t at = 0;
    Replacement first;
    for (; at < block.size() && !(first = rewrite_(block[at], known, summaries_)); ++at)
      pass(block[at], known);
    if (!first) return;
    changed_ = true;
    Block waiting = cut(block, at + 1, block.size());
    block.pop_back();
    std::ranges::reverse(waiting);
    for (Replacement next = std::move(first); next || !waiting.empty();) {
      if (next) std::ranges::move(*next | std::views::reverse, std::back_inserter(waiting));
      if (waiting.empty()) break;
      next = rewrite_(waiting.back(), known, summaries_);
      if (!next) pass(block.emplace_back(std::move(waiting.back())), known);
      waiting.pop_back();
    }
  }

  void pass(Statement& statement, Knowledge& known) {
    if (statement.is_loop()) return loop(statement, known);
    if (statement.is_branch()) return branch(statement, known);
    switch (statement.code()) {
      case Code::end_event: known = nowhere(); break;
      case Code::break_loop:
        if (!loops_.empty()) loops_.back().broken.join(std::exchange(known, nowhere()));
        break;
      case Code::continue_loop:
        if (!loops_.empty()) loops_.back().continued.join(std::exchange(known, nowhere()));
        break;
      case Code::jump: jump(name_of(statement), known); break;
      case Code::label: land(name_of(statement), known); break;
      default: known.run(statement.command);
    }
  }

  void jump(std::string_view name, Knowledge& known) {
    if (labels_.is_tangled()) return;
    const Labels::Uses uses = labels_[name];
    if (uses.labels == 0) return;
    if (uses.has_backward_jump) {
      known = nowhere();
      return;
    }
    arrivals_.try_emplace(name, nowhere()).first->second.join(std::exchange(known, nowhere()));
  }

  void land(std::string_view name, Knowledge& known) {
    if (labels_.is_tangled() || labels_[name].has_backward_jump) {
      known = Knowledge(unit_);
    } else if (const auto arrival = arrivals_.extract(name)) {
      known.join(arrival.mapped());
    }
  }

  void branch(Statement& statement, Knowledge& known) {
    known.run(statement.command);
    const bool is_followed =
        statement.code() == Code::number_condition && !unit_.is_opaque(statement);
    const NumberCondition condition =
        is_followed ? NumberCondition::of(statement.command) : NumberCondition();
    Knowledge after = nowhere();
    for (std::size_t arm = 0; arm < statement.bodies.size(); ++arm) {
      Knowledge inside = known;
      if (arm < condition.tests.size()) {
        inside.assume(condition.tests[arm], true);
        known.assume(condition.tests[arm], false);
      }
      walk(statement.bodies[arm].block, inside);
      after.join(inside);
    }
    if (!statement.has_else()) after.join(known);
    known = std::move(after);
  }

  void loop(Statement& statement, Knowledge& known) {
    Block& body = statement.bodies.front().block;
    const bool is_counted = statement.code() == Code::counted_loop;
    known.run(statement.command);
    const Range count =
        is_counted ? known.range(CountedLoop::of(statement.command).count) : Range::of(INT32_MAX);
    Knowledge inside = count.high > 0 ? known : nowhere();
    if (summaries_.can_enter(statement) && count.high > 0) {
      inside = Knowledge(unit_);
    } else if (count.high > 1 && known.is_reachable()) {
      const Summary& summary = summaries_.body_of(statement);
      inside.forget(summary.footprint);
      widen_counters(unit_, summary, known, count.high - 1, inside);
    }
    loops_.push_back({nowhere(), nowhere()});
    walk(body, inside);
    if (count.low > 0) known = nowhere();
    known.join(loops_.back().broken);
    if (is_counted) {
      known.join(inside);
      known.join(loops_.back().continued);
    }
    loops_.pop_back();
  }

  Unit& unit_;
  const Rewrite& rewrite_;
  Labels labels_;
  Summaries summaries_;
  std::unordered_map<std::string_view, Knowledge> arrivals_;
  std::vector<Exits> loops_;
  bool changed_ = false;
};

}  // namespace

bool rewrite_forward(Unit& unit, const Rewrite& rewrite) {
  return ForwardWalk(unit, rewrite).run();
}

}  // namespace wolfev::opt
