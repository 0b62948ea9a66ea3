#include "optimizer/value_flow.hpp"

#include <map>
#include <ranges>
#include <utility>

#include "model/views/control.hpp"
#include "optimizer/labels.hpp"

namespace wolfev::opt {
namespace {

/// How a loop's body moves the variables that it only adds constants to.
class Counters {
 public:
  Counters(const Unit& unit, const Block& body) : unit_(unit) { add(body, false); }

  const Footprint& footprint() const { return footprint_; }

  /// `repeats` is how often the loop can go back to its start.
  void widen(const Knowledge& entry, std::int64_t repeats, Knowledge& head) const {
    const std::int64_t commands = version_of(unit_.game->project().engine).commands_per_frame;
    for (const auto& [slot, steps] : steps_) {
      if (others_[slot]) continue;
      const std::int64_t times =
          is_nested_[slot] || jumps_ ? commands : std::min(repeats, commands);
      const Range start = entry.range({unit_.address_of(slot)});
      const Range reach{start.low + steps.low * times, start.high + steps.high * times};
      if (reach.is_within(unclamped)) head.set(slot, reach);
    }
  }

 private:
  void add(const Block& block, bool is_nested) {
    for (const Statement& each : block) {
      const Footprint print = footprint_of(unit_, each.command);
      footprint_ |= print;
      jumps_ |= each.code() == Code::label;
      if (each.code() != Code::set_variable ||
          !add_step(SetVariable::of(each.command), is_nested)) {
        others_ |= print.writes;
      }
      for (const Body& body : each.bodies) add(body.block, is_nested || each.is_loop());
    }
  }

  bool add_step(const SetVariable& view, bool is_nested) {
    const bool subtracts = view.assignment == Assignment::subtract;
    if ((view.assignment != Assignment::add && !subtracts) || view.op != Operator::add ||
        view.range || view.limited || !view.left.constant() || !view.right.constant() ||
        !unit_.is_plain(view.target)) {
      return false;
    }
    const std::int64_t step =
        (std::int64_t{view.left.value} + view.right.value) * (subtracts ? -1 : 1);
    if (!limited_range.has(step)) return false;
    const Slot slot = *unit_.slot_of(view.target.value);
    Range& steps = steps_.try_emplace(slot, Range::of(0)).first->second;
    (step < 0 ? steps.low : steps.high) += step;
    if (is_nested) is_nested_.set(slot);
    return true;
  }

  const Unit& unit_;
  Footprint footprint_;
  /// The most that one iteration takes away, and adds.
  std::map<Slot, Range> steps_;
  Slots others_;
  Slots is_nested_;
  bool jumps_ = false;
};

class ForwardWalk {
 public:
  using Rewrite = std::function<Replacement(Statement&, const Knowledge&, Place)>;

  ForwardWalk(Unit& unit, const Rewrite& rewrite)
      : unit_(unit), rewrite_(rewrite), labels_(unit, unit.block) {}

  bool run() {
    Knowledge known(unit_);
    walk(unit_.block, known, {});
    return changed_;
  }

 private:
  struct Exits {
    Knowledge broken;
    Knowledge continued;
  };

  Knowledge nowhere() const { return Knowledge(unit_, false); }

  void walk(Block& block, Knowledge& known, Place place) {
    // Until something is replaced, the statements stay where they are.
    std::size_t at = 0;
    Replacement first;
    for (; at < block.size() && !(first = rewrite_(block[at], known, place)); ++at)
      pass(block[at], known, place);
    if (!first) return;
    changed_ = true;
    Block waiting = cut(block, at + 1, block.size());
    block.pop_back();
    std::ranges::reverse(waiting);
    for (Replacement next = std::move(first); next || !waiting.empty();) {
      if (next) std::ranges::move(*next | std::views::reverse, std::back_inserter(waiting));
      if (waiting.empty()) break;
      next = rewrite_(waiting.back(), known, place);
      if (!next) pass(block.emplace_back(std::move(waiting.back())), known, place);
      waiting.pop_back();
    }
  }

  void pass(Statement& statement, Knowledge& known, Place place) {
    if (statement.is_loop()) return loop(statement, known, place);
    if (statement.is_branch()) return branch(statement, known, place);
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
    if (labels_.is_tangled() || labels_[name].labels == 0) return;
    arrivals_.try_emplace(name, nowhere()).first->second.join(std::exchange(known, nowhere()));
  }

  void land(std::string_view name, Knowledge& known) {
    if (labels_.is_tangled() || labels_[name].has_backward_jump) {
      known = Knowledge(unit_);
    } else if (const auto arrival = arrivals_.extract(name)) {
      known.join(arrival.mapped());
    }
  }

  void branch(Statement& statement, Knowledge& known, Place place) {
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
      walk(statement.bodies[arm].block, inside, {false, place.loops, true});
      after.join(inside);
    }
    if (!statement.has_else()) after.join(known);
    known = std::move(after);
  }

  void loop(Statement& statement, Knowledge& known, Place place) {
    Block& body = statement.bodies.front().block;
    const bool is_counted = statement.code() == Code::counted_loop;
    known.run(statement.command);
    const Range count =
        is_counted ? known.range(CountedLoop::of(statement.command).count) : Range::of(INT32_MAX);
    Knowledge inside = count.high > 0 ? known : nowhere();
    if (labels_.can_enter(unit_, body) && count.high > 0) {
      inside = Knowledge(unit_);
    } else if (count.high > 1 && known.is_reachable()) {
      const Counters counters(unit_, body);
      inside.forget(counters.footprint());
      counters.widen(known, count.high - 1, inside);
    }
    loops_.push_back({nowhere(), nowhere()});
    walk(body, inside, {false, place.loops + 1});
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
  std::map<std::string_view, Knowledge> arrivals_;
  std::vector<Exits> loops_;
  bool changed_ = false;
};

}  // namespace

bool rewrite_forward(
    Unit& unit, const std::function<Replacement(Statement&, const Knowledge&, Place)>& rewrite) {
  return ForwardWalk(unit, rewrite).run();
}

}  // namespace wolfev::opt
