#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "runtime/number.hpp"

namespace wolf {

/// In most arguments a number from here up names a variable (変数呼び出し値).
inline constexpr Number first_address = 1'000'000;

constexpr bool is_address(Number value) {
  return value >= first_address;
}

/// The families of addresses. `group` and `index` in `Variable` mean what each comment says.
enum class Bank : std::uint8_t {
  map_self,        ///< self variable `index` of map event `group`
  own_map_self,    ///< self variable `index` of the running map event
  own_self,        ///< CSelf `index` of the running common event
  normal,          ///< V `index`; with a `group` from 1, spare variable `group`-`index`
  string,          ///< S `index`
  random,          ///< a random number from 0 to `index`
  system,          ///< Sys `index`
  event_property,  ///< position or look `index` of map event `group`
  party_property,  ///< the same for the hero (`group` 0) or a companion
  own_property,    ///< the same for the running map event
  system_string,   ///< SysS `index`
  common_self,     ///< CSelf `index` of common event `group`
};

struct BankRange {
  Number first;
  Number groups;
  Number group_size;
};

/// In the order of `Bank`.
inline constexpr std::array<BankRange, 12> bank_ranges{{
    {1'000'000, 10'000, 10},
    {1'100'000, 1, 10},
    {1'600'000, 1, 100},
    {2'000'000, 10, 100'000},
    {3'000'000, 1, 1'000'000},
    {8'000'000, 1, 1'000'000},
    {9'000'000, 1, 100'000},
    {9'100'000, 8'000, 10},
    {9'180'000, 6, 10},
    {9'190'000, 1, 10'000},
    {9'900'000, 1, 100'000},
    {15'000'000, 10'000, 100},
}};

constexpr const BankRange& range_of(Bank bank) {
  return bank_ranges[static_cast<std::size_t>(bank)];
}

/// CSelf 5 to 9 hold text, and receive a call's string arguments.
inline constexpr Number first_string_self = 5;
inline constexpr Number last_string_self = 9;

/// What an address names.
struct Variable {
  Bank bank = Bank::normal;
  Number group = 0;
  Number index = 0;

  /// Nothing for a constant, a database cell, or a gap between the banks.
  static constexpr std::optional<Variable> at(Number address) {
    // By far the commonest, and found without a division.
    if (const BankRange& own = range_of(Bank::own_self);
        address >= own.first && address < own.first + own.group_size) {
      return Variable{Bank::own_self, 0, address - own.first};
    }
    for (std::size_t k = 0; k < bank_ranges.size() && address >= bank_ranges[k].first; ++k) {
      const BankRange& range = bank_ranges[k];
      if (const Number offset = address - range.first; offset < range.groups * range.group_size) {
        return Variable{static_cast<Bank>(k), offset / range.group_size, offset % range.group_size};
      }
    }
    return std::nullopt;
  }

  /// Whether the bank has such a group and index.
  constexpr bool has_address() const {
    const BankRange& range = range_of(bank);
    return group >= 0 && group < range.groups && index >= 0 && index < range.group_size;
  }

  constexpr Number address() const {
    return range_of(bank).first + group * range_of(bank).group_size + index;
  }

  constexpr bool is_string() const {
    constexpr Number image_property = 9;
    switch (bank) {
      case Bank::string:
      case Bank::system_string: return true;
      case Bank::own_self:
      case Bank::common_self: return index >= first_string_self && index <= last_string_self;
      case Bank::event_property:
      case Bank::party_property:
      case Bank::own_property: return index == image_property;
      default: return false;
    }
  }

  bool operator==(const Variable&) const = default;
};

/// Sys108, the commands run so far in this frame.
inline constexpr Variable command_count_variable{Bank::system, 0, 108};
/// Sys110, the state of the random numbers.
inline constexpr Variable seed_variable{Bank::system, 0, 110};

/// Numbered as the database command numbers them.
enum class DatabaseKind : std::uint8_t { changeable, system, user };

/// One value in a database.
struct Cell {
  DatabaseKind database = DatabaseKind::user;
  Number type = 0;
  Number record = 0;
  Number field = 0;

  /// In decimal, an address has two digits for the database, two for the type, four for the record
  /// and two for the field.
  static constexpr std::optional<Cell> at(Number address) {
    for (std::size_t kind = 0; kind < prefixes.size(); ++kind) {
      if (address / 100'000'000 != prefixes[kind]) continue;
      return Cell{static_cast<DatabaseKind>(kind), address / 1'000'000 % 100,
                  address / 100 % 10'000, address % 100};
    }
    return std::nullopt;
  }

  /// Its type and field must be below 100, and its record below 10,000.
  constexpr Number address() const {
    return prefixes[static_cast<std::size_t>(database)] * 100'000'000 + type * 1'000'000 +
           record * 100 + field;
  }

  bool operator==(const Cell&) const = default;

 private:
  /// In the order of `DatabaseKind`.
  static constexpr std::array<Number, 3> prefixes{11, 13, 10};
};

// A call's target number: a map event's ID, or one of these plus a common event's ID or distance.
inline constexpr Number first_common_event = 500'000;
inline constexpr Number first_relative_event = 600'000;
inline constexpr Number calling_event = 600'100;

}  // namespace wolf
