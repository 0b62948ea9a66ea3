#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <span>
#include <vector>

#include "model/event_file.hpp"
#include "model/variable.hpp"

namespace wolfev {

/// One command's use of a variable, of a run of them, or of a database cell by its address.
struct Access {
  enum class Mode : std::uint8_t {
    read,
    /// The old value is gone for certain.
    write,
    /// It may be written, and the old value may stay.
    may_write,
  };
  enum class Reach : std::uint8_t {
    direct,
    /// What is used is the variable whose address `address` holds.
    through_pointer,
    /// A special code with a computed index: any variable in the bank of `address`, or any cell
    /// in its database.
    whole_bank,
  };

  /// An event's own self variables are always given as 1,600,000 + X.
  std::int32_t address = 0;
  std::int32_t count = 1;
  Mode mode = Mode::read;
  Reach reach = Reach::direct;
  /// Through a special code such as `\v[3]`. A cell is then given as that of record 0.
  bool in_text = false;

  bool writes() const { return mode != Mode::read; }
  bool is_direct() const { return reach == Reach::direct; }
  /// Whether it names that variable itself, alone or within a run.
  bool names(std::int32_t variable) const;
};

/// Whether other events can run before the next line does.
enum class Pause : std::uint8_t {
  never,
  /// It depends on values, on settings, or on what is not known of the engine.
  maybe,
  one_frame,
  /// Several frames, or until the player acts.
  long_wait,
};

/// What one command does, apart from what an event that it calls does.
struct Effects {
  std::span<const Access> accesses;
  Pause pause = Pause::never;
  bool calls : 1 = false;
  bool reserves : 1 = false;
  bool draws_random : 1 = false;
  /// XY arrays count as a database.
  bool reads_database : 1 = false;
  bool writes_database : 1 = false;
  /// Beyond `accesses`. Saving reads everything, and so can text from a database, by its codes.
  bool reads_anything : 1 = false;
  bool writes_anything : 1 = false;
  /// It shows, plays, saves or asks something, or depends on the map or the player.
  bool touches_world : 1 = false;
  /// The game may end, restart or load here.
  bool may_leave_game : 1 = false;

  bool may_read(std::int32_t address) const;
  bool may_write(std::int32_t address) const;
};

/// A set of one event's own self variables.
using SelfSet = std::bitset<CommonEvent::self_variable_count>;

namespace detail {

/// Setting one bit of a new set stalls the processor when the set is then read whole.
inline const SelfSet& only_self(std::size_t index) {
  static const auto sets = [] {
    std::array<SelfSet, CommonEvent::self_variable_count> all;
    for (std::size_t each = 0; each < all.size(); ++each) all[each][each] = true;
    return all;
  }();
  return sets[index];
}

SelfSet run_of_selves(std::int32_t first, std::int32_t count);

}  // namespace detail

/// Those that a direct access names.
inline SelfSet own_selves(const Access& access) {
  const auto first =
      static_cast<std::uint64_t>(std::int64_t{access.address} - Variable{Bank::own_self}.address());
  if (!access.is_direct() || first >= CommonEvent::self_variable_count) return {};
  return access.count == 1 ? detail::only_self(static_cast<std::size_t>(first))
                           : detail::run_of_selves(static_cast<std::int32_t>(first), access.count);
}

/// Of a command that need not be in the script. They point into `accesses`, which is overwritten.
Effects effects_of(const Command& command, const ScriptRef& script, std::vector<Access>& accesses);

/// The effects of every line of a script. An unknown command may do anything.
class ScriptEffects {
 public:
  explicit ScriptEffects(const ScriptRef& script);
  ScriptEffects(ScriptEffects&&) = default;
  ScriptEffects(const ScriptEffects&) = delete;

  const Effects& operator[](Line line) const { return lines_[line]; }
  std::span<const Effects> all() const { return lines_; }
  std::span<const Access> all_accesses() const { return accesses_; }

 private:
  std::vector<Access> accesses_;
  std::vector<Effects> lines_;
};

}  // namespace wolfev
