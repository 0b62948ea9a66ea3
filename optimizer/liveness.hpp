#pragma once

#include <memory_resource>
#include <unordered_map>

#include "optimizer/footprint.hpp"

namespace wolfev::opt {

/// Which values can still matter at each point of an event, and which statements matter at all. A
/// value that only goes into statements that do not matter does not matter either.
///
/// Self variables outlast a call. So those that the event reads before it sets them matter at its
/// end, and wherever it can be entered again.
class Liveness {
 public:
  explicit Liveness(const Unit& unit);

  // The statements must not have moved since.
  bool matters(const Statement& statement) const { return notes_.at(&statement).matters; }
  /// Before the statement, counting what it reads itself.
  const Slots& before(const Statement& statement) const { return notes_.at(&statement).before; }
  /// What matters while the event is not running.
  const Slots& between_calls() const { return between_calls_; }

 private:
  struct Note {
    Footprint print;
    Slots before;
    /// Of a loop: at the start of its body.
    Slots head;
    /// Of a label or a jump: what matters where it lands. Null if there is no such label.
    Slots* landing = nullptr;
    bool matters = false;
  };
  struct LoopEnds {
    Slots after;
    Slots next_iteration;
  };

  bool walk(const Block& block, Slots& live);
  bool pass(const Statement& statement, Note& note, Slots& live);
  bool pass_loop(const Statement& statement, Note& note, Slots& live);
  bool pass_exit(const Statement& statement, const Note& note, Slots& live);
  Note new_note(const Statement& statement);
  void grow(Slots& set, const Slots& more);

  const Unit& unit_;
  bool is_tangled_;
  std::pmr::monotonic_buffer_resource arena_;
  std::pmr::unordered_map<const Statement*, Note> notes_{&arena_};
  std::pmr::unordered_map<std::string_view, Slots> at_labels_{&arena_};
  std::vector<LoopEnds> loops_;
  Slots between_calls_;
  Slots at_end_;
  bool has_grown_ = true;
};

}  // namespace wolfev::opt
