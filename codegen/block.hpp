#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "model/script.hpp"
#include "model/storage.hpp"
#include "model/views/condition.hpp"
#include "model/views/set_variable.hpp"

// Event code as a tree. Whoever makes or rewrites code works on this, and so cannot get an indent,
// a marker or a closing blank wrong.

namespace wolfev {

struct Statement;
using Block = std::vector<Statement>;

struct Body {
  /// The arm's marker. A loop's body has none.
  std::optional<Command> marker;
  Block block;
  /// For an analysis to find its notes by, wherever the body is moved or copied to.
  std::size_t serial = SIZE_MAX;
};

/// A command, with a loop's one body or a branch's arms. Its indent means nothing.
struct Statement {
  Command command;
  std::vector<Body> bodies{};

  Code code() const { return command.code(); }
  bool is_loop() const { return command.role() == Role::loop; }
  bool is_branch() const { return command.role() == Role::branch; }
  bool is_condition() const { return is_branch() && code() != Code::choices; }
  bool has_else() const {
    return is_condition() && !bodies.empty() && bodies.back().marker->code() == Code::else_arm;
  }
};

/// What every editor offers, and all that a fast condition tries on 2.10.
inline constexpr std::size_t most_tests = 3;

struct TestedArm {
  NumberTest test;
  Block block;
};

Statement new_loop(Storage& storage, Operand count, Block body);

/// The first arm whose test holds runs. Arms past `most_tests` go into a condition in the else arm.
Statement new_condition(Storage& storage, std::vector<TestedArm> arms, Block otherwise = {});

/// `target assignment value` on the fast path. From a million up, the value is written as
/// `0 - (-value)`, since it would be taken for an address.
SetVariable assign_constant(std::int32_t target, Assignment assignment, std::int32_t value);

/// The tree of lines that have no `Irregularity`, less the blank that ends each body.
Block parse_block(std::span<const Command> lines);

enum class Blanks : std::uint8_t {
  /// Each body ends with one, as the editor expects.
  closing,
  /// The engine needs none.
  none,
};

std::vector<Command> flatten(const Block& block, Blanks blanks, int indent = 0);

}  // namespace wolfev
