#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <limits>
#include <map>
#include <string>
#include <unordered_map>

#include "runtime/address.hpp"
#include "runtime/arithmetic.hpp"

namespace wolf {

/// How many variables the game's system database defines. Without one, all are. String variables
/// need no definition.
struct DefinedVariables {
  static constexpr Number all = std::numeric_limits<Number>::max();

  /// The normal variables, then each spare bank.
  std::array<Number, 10> numbers{all, all, all, all, all, all, all, all, all, all};

  constexpr bool has(const Variable& variable) const {
    return variable.bank != Bank::normal ||
           variable.index < numbers[static_cast<std::size_t>(variable.group)];
  }
};

/// Whether using a variable of that bank involves nothing but the variable.
constexpr bool is_only_storage(Bank bank) {
  return bank == Bank::normal || bank == Bank::string || bank == Bank::common_self;
}

/// Variables of one type. Each comes into being when it is first used, and never moves.
template <class Value>
class Store {
 public:
  Value& operator[](const Variable& variable) {
    Value*& value = values_[key(variable)];
    if (value == nullptr) value = &owned_.emplace_back();
    return *value;
  }

  const Value* find(const Variable& variable) const {
    const auto found = values_.find(key(variable));
    return found == values_.end() ? nullptr : found->second;
  }

  /// Makes the address reach a variable that lives elsewhere, such as a member of converted code.
  void bind(const Variable& variable, Value& value) { values_[key(variable)] = &value; }

  /// Those of a bank that are not 0 or empty, by address.
  std::map<Number, Value> in_use(Bank bank) const {
    std::map<Number, Value> used;
    for (const auto& [where, value] : values_) {
      const Variable variable{static_cast<Bank>(where >> bank_shift),
                              static_cast<Number>(where >> group_shift),
                              static_cast<Number>(where % (1U << group_shift))};
      if (variable.bank == bank && variable.has_address() && *value != Value()) {
        used.emplace(variable.address(), *value);
      }
    }
    return used;
  }

  const std::deque<Value>& owned() const { return owned_; }

 private:
  // Not the address, because events can have IDs past those that addresses reach.
  static constexpr unsigned group_shift = 20;
  static constexpr unsigned bank_shift = group_shift + 32;

  static std::uint64_t key(const Variable& variable) {
    return std::uint64_t{static_cast<std::uint8_t>(variable.bank)} << bank_shift |
           std::uint64_t{static_cast<std::uint32_t>(variable.group)} << group_shift |
           static_cast<std::uint32_t>(variable.index);
  }

  std::unordered_map<std::uint64_t, Value*> values_;
  std::deque<Value> owned_;
};

/// What Game.exe 2.10 starts a system variable with, in a game of 320 by 240 pixels. Those that
/// follow the clock, the mouse or the hero are left at 0.
constexpr Number initial_system_variable(Number index) {
  constexpr std::array<Number, 113> values{
      0,   8,   152, 160, 85,  160, 68,  0,   12, 120, 1,  1'000'000, 0, 0,   1,   16,  5,
      -1,  -1,  -1,  -1,  0,   0,   0,   0,   -1, -1,  -1, 1,         0, 0,   0,   0,   0,
      -1,  0,   0,   2,   -1,  0,   75,  200, 1,  0,   0,  0,         0, 0,   0,   0,   0,
      -1,  144, 145, 146, 301, 302, 303, -1,  0,  0,   -1, 0,         0, 0,   255, -1,  0,
      0,   -1,  -1,  0,   0,   0,   1,   -1,  -1, 0,   0,  0,         0, 0,   0,   -1,  0,
      1,   -1,  -1,  -1,  -1,  -1,  -1,  -1,  -1, -1,  0,  100,       0, 100, -1,  100, 100,
      100, -1,  0,   0,   -1,  -1,  0,   -1,  0,  1,   0};
  const auto at = static_cast<std::size_t>(index);
  return at < values.size() ? values[at] : 0;
}

}  // namespace wolf
