#pragma once

#include <array>
#include <cstddef>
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

struct CodeRow {
  Code code;
  Role role;
  Phrase name;
};

inline constexpr std::array code_table{
#define WOLFEV_COMMAND(name, code, role, english, japanese) \
  CodeRow{Code::name, Role::role, {english, japanese}},
#include "model/commands.def"
#undef WOLFEV_COMMAND
};

inline constexpr std::size_t unknown_row = code_table.size();

namespace detail {

inline constexpr auto rows_by_code = [] {
  std::array<std::uint8_t, static_cast<std::size_t>(code_table.back().code) + 1> rows{};
  rows.fill(unknown_row);
  for (std::size_t row = 0; row < code_table.size(); ++row) {
    rows[static_cast<std::size_t>(code_table[row].code)] = static_cast<std::uint8_t>(row);
  }
  return rows;
}();

}  // namespace detail

/// Its place in `code_table`, or `unknown_row`.
constexpr std::size_t row_of(Code code) {
  const auto number = static_cast<std::uint32_t>(code);
  return number < detail::rows_by_code.size() ? detail::rows_by_code[number] : unknown_row;
}

constexpr Role role_of(Code code) {
  const std::size_t row = row_of(code);
  return row == unknown_row ? Role::statement : code_table[row].role;
}

/// The editor's name for the command, if it is a known one.
constexpr std::optional<Phrase> name_of(Code code) {
  const std::size_t row = row_of(code);
  return row == unknown_row ? std::nullopt : std::optional(code_table[row].name);
}

/// Lines that only take up room in a released game.
constexpr bool is_filler(Code code) {
  return code == Code::blank || code == Code::comment || code == Code::checkpoint;
}

}  // namespace wolfev
