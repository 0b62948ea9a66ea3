#include "optimizer/summaries.hpp"

namespace wolfev::opt {
namespace {

/// The constant that a command adds to a variable, if that is all it does.
std::optional<std::pair<Slot, std::int64_t>> step_of(const Unit& unit, const Command& command) {
  if (command.code() != Code::set_variable) return std::nullopt;
  const SetVariable view = SetVariable::of(command);
  const bool subtracts = view.assignment == Assignment::subtract;
  if ((view.assignment != Assignment::add && !subtracts) || view.op != Operator::add ||
      view.range || view.limited || !view.left.constant() || !view.right.constant() ||
      !unit.is_plain(view.target)) {
    return std::nullopt;
  }
  const std::int64_t step =
      (std::int64_t{view.left.value} + view.right.value) * (subtracts ? -1 : 1);
  if (!limited_range.has(step)) return std::nullopt;
  return std::pair(*unit.slot_of(view.target.value), step);
}

void add_steps(Slot slot, const Range& more, Summary& sum) {
  Range& steps = sum.steps.try_emplace(slot, Range::of(0)).first->second;
  steps = {steps.low + more.low, steps.high + more.high};
}

void add_footprint(const Footprint& more, Summary& sum) {
  sum.written_twice |= sum.footprint.writes & more.writes;
  sum.footprint |= more;
}

void add_loop_body(const Summary& body, Summary& sum) {
  add_footprint(body.footprint, sum);
  sum.written_twice |= body.written_twice;
  for (const auto& [slot, steps] : body.steps) {
    add_steps(slot, steps, sum);
    sum.stepped_in_loop.set(slot);
  }
  sum.jolted |= body.jolted;
  sum.lines += body.lines;
  sum.has_label |= body.has_label;
  sum.can_leave |= body.can_leave;
  sum.arrivals.cover(body.arrivals);
}

}  // namespace

Summaries::Summaries(Unit& unit, const Labels& labels) : unit_(unit), labels_(labels) {
  std::size_t position = 0;
  note_loops(unit.block, position);
}

void Summaries::note_loops(Block& block, std::size_t& position) {
  for (Statement& each : block) {
    const std::size_t start = position++;
    for (Body& body : each.bodies) note_loops(body.block, position);
    if (!each.is_loop()) continue;
    Summary body = of(each.bodies.front().block);
    const bool can_be_entered = body.has_label && labels_.can_enter(body.arrivals, start, position);
    each.bodies.front().serial = notes_.size();
    notes_.push_back({std::move(body), can_be_entered});
  }
}

Summary Summaries::of(Statements code) const {
  Summary sum;
  add(code, sum);
  return sum;
}

void Summaries::add(Statements code, Summary& sum) const {
  for (const Statement& each : code) {
    add_command(each, sum);
    if (each.is_loop()) {
      add_loop_body(body_of(each), sum);
    } else {
      for (const Body& body : each.bodies) add(body.block, sum);
    }
  }
}

void Summaries::add_command(const Statement& statement, Summary& sum) const {
  const Footprint print = footprint_of(unit_, statement.command);
  add_footprint(print, sum);
  if (const auto step = step_of(unit_, statement.command)) {
    add_steps(step->first, Range::of(step->second).joined(Range::of(0)), sum);
  } else {
    sum.jolted |= print.writes;
  }
  sum.lines += own_lines(statement);
  sum.can_leave |= statement.code() == Code::jump || statement.code() == Code::end_event;
  if (statement.code() != Code::label) return;
  sum.has_label = true;
  sum.arrivals.cover(labels_[name_of(statement)].span);
}

}  // namespace wolfev::opt
