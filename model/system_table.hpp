#pragma once

#include <cstdint>

namespace wolfev {

/// The types of the system database to which the engine gives a meaning.
enum class SystemTable : std::int32_t {
  maps,
  bgm,
  bgs,
  sound_effects,
  string_variables,
  system_strings,
  system_variables,
  positions,
  character_images,
  transitions = 11,
  normal_variables = 14,
};

/// The names of the normal variables (`group` 0), or of one bank of spare variables.
constexpr SystemTable normal_variable_names(std::int32_t group) {
  return SystemTable{static_cast<std::int32_t>(SystemTable::normal_variables) + group};
}

}  // namespace wolfev
