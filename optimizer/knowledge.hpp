#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "model/views/database_access.hpp"
#include "optimizer/footprint.hpp"
#include "optimizer/range.hpp"

namespace wolfev::opt {

/// A number in a database. Its record and field are each a constant or a plain variable.
struct CellKey {
  DatabaseKind database = DatabaseKind::changeable;
  std::int32_t type = 0;
  Operand record;
  Operand field;

  bool operator==(const CellKey&) const = default;
};

/// Nothing unless the access is to one cell that is known to hold a number.
std::optional<CellKey> cell_key(const Unit& unit, const DatabaseAccess& access);

/// What a read of a number or a count from the user database gives at the start of the game.
std::optional<std::int32_t> stored_answer(const Unit& unit, const DatabaseAccess& access);

/// What a variable operation computes.
struct Outcome {
  /// Of `left op right`, and of the target afterwards.
  Range result;
  Range stored;
  /// No step leaves `unclamped`, so the path and the ±999999 option make no difference.
  bool is_tame = false;
};

/// What is certain at one point of an event.
class Knowledge {
 public:
  /// Nothing is known, or else the point cannot be reached.
  explicit Knowledge(const Unit& unit, bool is_reachable = true)
      : unit_(&unit), is_reachable_(is_reachable) {}

  bool is_reachable() const { return is_reachable_; }
  Range range(const Operand& operand) const;
  Outcome outcome(const SetVariable& operation) const;
  std::optional<bool> decide(const NumberTest& test) const;
  /// The variable that this one is a copy of.
  std::optional<Operand> original_of(const Operand& operand) const;
  /// A variable that has the cell's value.
  std::optional<Operand> holder_of(const CellKey& cell) const;
  /// Whether reading that record can no longer add it to its type.
  bool is_settled(const DatabaseAccess& access) const;
  /// The bytes of a string self variable.
  std::optional<std::string_view> text(std::int32_t address) const;

  /// Goes past a command. Of a loop or a branch it takes only the head.
  void run(const Command& command);
  void assume(const NumberTest& test, bool holds);
  void forget(const Footprint& changes);
  void set(Slot slot, const Range& range) {
    ranges_[slot] = {static_cast<std::int32_t>(range.low), static_cast<std::int32_t>(range.high)};
  }
  /// What holds whichever way the point was reached.
  void join(const Knowledge& other);

 private:
  struct Bounds {
    std::int32_t low = INT32_MIN;
    std::int32_t high = INT32_MAX;
  };
  /// `holder` has the value of a variable, or of a cell. With no holder, the cell's record is
  /// settled.
  struct Equality {
    Operand holder;
    Operand original;
    std::optional<CellKey> cell;
    Slots rests_on;

    bool operator==(const Equality&) const = default;
  };

  void operate(const SetVariable& operation, const Footprint& print);
  void access(const DatabaseAccess& access, Footprint print);
  bool forget_one_type(const DatabaseAccess& write, const DatabasePlace& place);
  void add(Equality equality);

  const Unit* unit_;
  bool is_reachable_;
  std::array<Bounds, slot_count> ranges_;
  std::vector<Equality> equalities_;
  std::array<std::optional<std::string_view>, wolf::last_string_self + 1 - wolf::first_string_self>
      texts_;
};

/// A literal that the engine stores as it is written.
bool is_verbatim(std::string_view bytes);

}  // namespace wolfev::opt
