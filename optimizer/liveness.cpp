#include "optimizer/liveness.hpp"

#include <ranges>

#include "model/views/control.hpp"
#include "optimizer/labels.hpp"

namespace wolfev::opt {

Liveness::Liveness(const Unit& unit) : unit_(unit) {
  const Labels labels(unit, unit.block);
  is_tangled_ = labels.is_tangled();
  at_labels_.reserve(labels.all().size());
  each_statement(unit.block, [&](const Statement& each) {
    if (each.code() == Code::label) at_labels_[is_tangled_ ? "" : name_of(each)];
  });
  notes_.reserve(lines_in(unit.block));
  between_calls_ = all_globals | slots_of(unit.surroundings().outside.reads);
  const CommonEvent* event = unit.script.common_event;
  if (const auto result = static_cast<Slot>(event != nullptr ? event->result.self_variable : -1);
      result < first_global_slot) {
    at_end_.set(result);
  }
  while (std::exchange(has_grown_, false)) {
    at_end_ |= between_calls_;
    Slots live = at_end_;
    walk(unit.block, live);
    grow(between_calls_, live & ~slots_of(unit.surroundings().always_passed));
  }
}

void Liveness::grow(Slots& set, const Slots& more) {
  has_grown_ |= (more & ~set).any();
  set |= more;
}

Liveness::Note Liveness::new_note(const Statement& statement) {
  Note note{footprint_of(unit_, statement.command)};
  if (statement.code() == Code::label || statement.code() == Code::jump) {
    const auto label = at_labels_.find(is_tangled_ ? "" : name_of(statement));
    if (label != at_labels_.end()) note.landing = &label->second;
  }
  return note;
}

bool Liveness::walk(const Block& block, Slots& live) {
  bool any_matters = false;
  for (const Statement& statement : block | std::views::reverse) {
    const auto [entry, is_new] = notes_.try_emplace(&statement);
    Note& note = entry->second;
    if (is_new) note = new_note(statement);
    note.matters =
        pass(statement, note, live) || !note.print.is_pure || note.print.writes_elsewhere;
    if (note.print.reenters) {
      // Another run of the event can change what this one is still to read.
      grow(between_calls_, live & ~note.print.replaces);
      live |= between_calls_;
    }
    if (note.matters)
      live = (note.print.reenters ? live : live & ~note.print.replaces) | note.print.reads;
    note.before = live;
    any_matters |= note.matters;
  }
  return any_matters;
}

bool Liveness::pass(const Statement& statement, Note& note, Slots& live) {
  if (statement.is_loop()) return pass_loop(statement, note, live);
  if (!statement.is_branch())
    return pass_exit(statement, note, live) || (note.print.writes & live).any();
  const Slots after = live;
  bool matters = unit_.is_opaque(statement);
  if (statement.has_else()) live.reset();
  for (const Body& body : statement.bodies) {
    Slots inside = after;
    matters |= walk(body.block, inside);
    live |= inside;
  }
  return matters;
}

bool Liveness::pass_loop(const Statement& statement, Note& note, Slots& live) {
  const bool is_counted = statement.code() == Code::counted_loop;
  loops_.push_back({live, is_counted ? note.head | live : note.head});
  Slots inside = loops_.back().next_iteration;
  const bool matters = walk(statement.bodies.front().block, inside);
  loops_.pop_back();
  grow(note.head, inside);
  const bool may_skip =
      is_counted && CountedLoop::of(statement.command).count.constant().value_or(0) <= 0;
  live = may_skip ? live | note.head : note.head;
  return matters || !is_counted;
}

bool Liveness::pass_exit(const Statement& statement, const Note& note, Slots& live) {
  switch (statement.code()) {
    case Code::end_event: live = at_end_; return true;
    case Code::break_loop:
      live = loops_.empty() ? live | at_end_ : loops_.back().after;
      return true;
    case Code::continue_loop:
      live = loops_.empty() ? live | at_end_ : loops_.back().next_iteration;
      return true;
    case Code::label: grow(*note.landing, live); return true;
    case Code::jump:
      if (note.landing != nullptr) live = is_tangled_ ? live | *note.landing : *note.landing;
      if (unit_.is_open()) live |= at_end_;
      return true;
    default: return is_filler(statement.code());
  }
}

}  // namespace wolfev::opt
