#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <string>
#include <utility>

#include "runtime/calculation.hpp"
#include "runtime/databases.hpp"

namespace wolf {

/// XY配列, from 3.50. A selection's type is the array, its record X and its field Y. Numbered and
/// named arrays are separate, and a value that was never written reads as 0.
class XyArrays {
 public:
  Int read(const Selection& where) const {
    const Position position = position_of(where);
    const Array& array = find(where);
    const auto found = array.find(position);
    return found == array.end() ? Int() : found->second;
  }

  void write(const Selection& where, Assignment assignment, Number value) {
    constexpr std::size_t most_values = 5'000'000;
    const Position position = position_of(where);
    const auto [place, added] = arrays_[name_of(where.type)].try_emplace(position);
    if (added && ++values_ > most_values) {
      give_up("the XY arrays hold over five million values", "XY配列の値が 500 万個を超えました");
    }
    place->second = assign_in_database(place->second, assignment, value);
  }

  /// How many X columns it has.
  Int record_count(const Selection& where) const {
    const Array& array = find(where);
    return array.empty() ? 0 : array.rbegin()->first.first + 1;
  }

  /// How many Y values that X column has.
  Int field_count(const Selection& where) const {
    const Array& array = find(where);
    const auto end = array.lower_bound({where.record.number, side});
    if (end == array.begin()) return 0;
    const auto [x, y] = std::prev(end)->first;
    return x == where.record.number ? y + 1 : 0;
  }

  std::size_t reset_record(const Selection& where) {
    const auto array = arrays_.find(name_of(where.type));
    if (array == arrays_.end()) return 0;
    const Number x = where.record.number;
    Array& values = array->second;
    const std::size_t before = values.size();
    values.erase(values.lower_bound({x, 0}), values.lower_bound({x, side}));
    values_ -= before - values.size();
    return before - values.size();
  }

  std::size_t reset_type(const Selection& where) {
    const std::size_t size = find(where).size();
    arrays_.erase(name_of(where.type));
    values_ -= size;
    return size;
  }

 private:
  static constexpr Number side = 10'000;
  using Position = std::pair<Number, Number>;
  using Array = std::map<Position, Int>;
  using Name = std::pair<Number, std::optional<std::string>>;

  static Name name_of(const Key& key) {
    return key.name ? Name(0, std::string(*key.name)) : Name(key.number, std::nullopt);
  }

  /// Y carries into X.
  static Position position_of(const Selection& where) {
    const Number y = where.field.number;
    const Number x = slow::add(where.record.number, y / side);
    if (y < 0 || where.record.number < 0 || x >= side) {
      error("an XY array has no position ({}, {})", "XY配列に位置 ({}, {}) はありません",
            where.record.number, y);
    }
    return {x, y % side};
  }

  const Array& find(const Selection& where) const {
    const auto found = arrays_.find(name_of(where.type));
    return found == arrays_.end() ? none_ : found->second;
  }

  std::map<Name, Array> arrays_;
  Array none_;
  std::size_t values_ = 0;
};

}  // namespace wolf
