#include "model/variable.hpp"

#include <array>
#include <cstddef>
#include <utility>

namespace wolfev {
namespace {

struct Range {
  std::int32_t first;
  std::int32_t groups;
  std::int32_t group_size;
};

/// In the order of `Bank`.
constexpr std::array<Range, 12> ranges{{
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

constexpr std::int32_t first_string_self = 5;
constexpr std::int32_t last_string_self = 9;
constexpr std::int32_t image_property = 9;

}  // namespace

std::optional<Variable> Variable::at(std::int32_t address) {
  for (std::size_t bank = 0; bank < ranges.size() && address >= ranges[bank].first; ++bank) {
    const auto [first, groups, group_size] = ranges[bank];
    if (const std::int32_t offset = address - first; offset < groups * group_size) {
      return Variable{static_cast<Bank>(bank), offset / group_size, offset % group_size};
    }
  }
  return std::nullopt;
}

std::int32_t Variable::address() const {
  const Range& range = ranges[static_cast<std::size_t>(bank)];
  return range.first + group * range.group_size + index;
}

bool Variable::is_string() const {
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

std::optional<Cell> Cell::at(std::int32_t address) {
  // In decimal: two digits for the database, two for the type, four for the record, two for the
  // field.
  constexpr std::array<std::pair<std::int32_t, DatabaseKind>, 3> prefixes{
      {{10, DatabaseKind::user}, {11, DatabaseKind::changeable}, {13, DatabaseKind::system}}};
  for (const auto& [prefix, database] : prefixes) {
    if (address / 100'000'000 != prefix) continue;
    return Cell{database, address / 1'000'000 % 100, address / 100 % 10'000, address % 100};
  }
  return std::nullopt;
}

}  // namespace wolfev
