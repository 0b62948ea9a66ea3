#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "analyzer/invocation.hpp"
#include "runtime/databases.hpp"

namespace wolfev {

struct CellChange {
  wolf::Cell cell;
  /// The names of its type, record and field.
  std::array<std::string, 3> names;
  Value before;
  Value after;
};

struct CellChanges {
  static constexpr std::size_t most_listed = 10'000;

  /// In the order of the databases.
  std::vector<CellChange> listed;
  std::uint64_t left_out = 0;
  /// Of each type of the changeable database, afterwards.
  std::vector<std::size_t> record_counts;
};

/// A record that only one side has counts on the other as holding the fields' defaults.
CellChanges changes_between(wolf::Databases& before, wolf::Databases& after);

}  // namespace wolfev
