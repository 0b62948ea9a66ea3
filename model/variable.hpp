#pragma once

#include <cstdint>
#include <optional>

#include "model/database.hpp"

namespace wolfev {

/// In most arguments a number from here up names a variable (変数呼び出し値).
inline constexpr std::int32_t first_address = 1'000'000;

constexpr bool is_address(std::int32_t value) {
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

/// What an address names.
struct Variable {
  Bank bank = Bank::normal;
  std::int32_t group = 0;
  std::int32_t index = 0;

  /// Nothing for a constant, a database cell, or a gap between the banks.
  static std::optional<Variable> at(std::int32_t address);
  std::int32_t address() const;
  bool is_string() const;

  bool operator==(const Variable&) const = default;
};

/// A database cell that an address names.
struct Cell {
  DatabaseKind database = DatabaseKind::user;
  std::int32_t type = 0;
  std::int32_t record = 0;
  std::int32_t field = 0;

  static std::optional<Cell> at(std::int32_t address);

  bool operator==(const Cell&) const = default;
};

}  // namespace wolfev
