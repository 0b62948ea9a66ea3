#pragma once

#include <cstdint>
#include <span>
#include <variant>
#include <vector>

#include "codegen/block.hpp"
#include "model/views/control.hpp"
#include "model/views/picture.hpp"
#include "model/views/set_variable_plus.hpp"

// Code whose temporaries have no variables yet. Each has an address in a gap between the banks.

namespace wolfev::gen {

inline constexpr std::int32_t first_unplaced = 4'000'000;
inline constexpr std::int32_t end_of_unplaced = 5'000'000;

constexpr bool is_unplaced(std::int32_t address) {
  return address >= first_unplaced && address < end_of_unplaced;
}

struct PictureRead {
  Operand target;
  PictureQuery query;
};

/// A condition's tests, in any number.
using Tests = std::vector<NumberTest>;

struct DraftLine {
  std::variant<SetVariable, Tests, CountedLoop, Wait, PictureMove, PictureRead> view;
  /// A loop's body; or one for each test, then the else arm.
  std::vector<std::vector<DraftLine>> bodies{};
};

using Draft = std::vector<DraftLine>;

/// Gives each temporary one of `results` while that holds nothing that is still needed, or else
/// one of the first few unplaced addresses. Returns how many of those it took.
std::size_t share_temporaries(Draft& draft, std::span<const std::int32_t> results,
                              std::span<const std::int32_t> lent);

/// After `share_temporaries`, with a variable for each that it took.
Block encode(Draft draft, std::span<const Variable> temporaries, Storage& storage);

}  // namespace wolfev::gen
