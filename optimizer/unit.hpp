#pragma once

#include <bitset>
#include <cstddef>
#include <optional>
#include <vector>

#include "analyzer/project_facts.hpp"
#include "model/views/call.hpp"
#include "optimizer/surroundings.hpp"
#include "optimizer/tree.hpp"

namespace wolfev::opt {

/// The variables that are followed: an event's self variables by their index, and after them the
/// first few normal variables that it names.
using Slot = std::size_t;
inline constexpr Slot first_global_slot = CommonEvent::self_variable_count;
inline constexpr Slot slot_count = 128;
using Slots = std::bitset<slot_count>;

Slots slots_of(const SelfSet& selves);
/// Of a set that is not empty.
Slot lowest_of(const Slots& slots);
inline const Slots all_globals = ~Slots() << first_global_slot;

inline constexpr std::string_view spare_event_name = "[wolfev spare]";

struct Unit;

/// What the passes know of the game. It is made anew for each round; no pass makes it untrue.
struct Game {
  const ProjectFacts* facts = nullptr;
  Survey survey;
  std::vector<Unit>* units = nullptr;
  /// The cost profile may decide whether one rewrite is cheaper than another. Otherwise a rewrite
  /// must only remove work.
  bool trusts_prices = false;
  /// A `ValWatch:` can turn the fast path off.
  bool fast_path_is_certain = true;
  /// The first of the self variables of an event that is added after the game's last, if it comes
  /// to be needed. Nothing in the game can have kept a value there.
  std::optional<Variable> spare_variables{};
  mutable bool uses_spare_variables = false;

  const Project& project() const { return facts->project(); }
};

/// One common event or map page, as it is being rewritten.
struct Unit {
  const Game* game = nullptr;
  EventIndex index = 0;
  ScriptRef script;
  Block block;
  /// It is left as it is, and has no `block`.
  bool is_frozen = false;
  /// Which branches have run at an indent matters, so no block may come, go or move.
  bool is_rigid = false;
  /// Even to a condition that a jump enters.
  bool can_add_else = false;
  /// Its slow conditions decide how others behave, so they must stay.
  bool keeps_slow_conditions = false;

  const Surroundings& surroundings() const { return game->survey.events[index]; }
  const FastPath& fast_path() const { return game->facts->fast_path(); }
  Storage& storage() const { return *game->project().storage; }
  double price(Figure figure) const { return game->facts->profile()[figure].units; }
  ScanPrices scans() const { return {game->facts->profile(), script.map_event != nullptr}; }

  /// A snippet, which may be pasted among any other code, in any kind of event.
  bool is_open() const { return script.script->fragment && !game->project().whole; }
  bool is_common() const { return script.common_event != nullptr && !is_open(); }

  /// For a self variable in either spelling, or a normal variable.
  std::optional<Slot> slot_of(std::int32_t address) const;
  std::int32_t address_of(Slot slot) const;
  bool is_plain(const Operand& operand) const;

  /// The common event that a command calls, if it is certain.
  const Unit* callee_of(const Command& command) const;

  /// Whether an operation is on the fast path wherever this code runs.
  bool is_fast(const SetVariable& operation) const;
  /// A condition whose tests must stay as they are.
  bool is_opaque(const Statement& statement) const;
  /// Whether code may be deleted, as far as labels and the speed of conditions go.
  bool can_delete(Statements code) const;

  /// The self variables that its commands and settings name.
  SelfSet named_selves() const;

  // Filled in as questions come.
  mutable std::vector<std::int32_t> globals{};
  mutable std::vector<Access> scratch{};
};

}  // namespace wolfev::opt
