#pragma once

#include <cstdint>
#include <optional>

#include "model/message.hpp"

namespace wolfev {

/// A command's code. It can hold any value, so that unknown commands survive.
enum class Code : std::int32_t {
#define WOLFEV_COMMAND(name, code, role, english, japanese) name = (code),
#include "model/commands.def"
#undef WOLFEV_COMMAND
};

/// The part that a command plays in nesting. The indent rises after a loop start or an arm.
enum class Role : std::uint8_t { statement, loop, loop_end, branch, arm, branch_end };

constexpr Role role_of(Code code) {
  // NOLINTBEGIN(bugprone-branch-clone): one case a table row
  switch (code) {
#define WOLFEV_COMMAND(name, code, role, english, japanese) \
  case Code::name: return Role::role;
#include "model/commands.def"
#undef WOLFEV_COMMAND
  }
  // NOLINTEND(bugprone-branch-clone)
  return Role::statement;
}

/// The editor's name for the command, if it is a known one.
constexpr std::optional<Phrase> name_of(Code code) {
  switch (code) {
#define WOLFEV_COMMAND(name, code, role, english, japanese) \
  case Code::name: return Phrase{english, japanese};
#include "model/commands.def"
#undef WOLFEV_COMMAND
  }
  return std::nullopt;
}

/// Lines that only take up room in a released game.
constexpr bool is_filler(Code code) {
  return code == Code::blank || code == Code::comment || code == Code::checkpoint;
}

}  // namespace wolfev
