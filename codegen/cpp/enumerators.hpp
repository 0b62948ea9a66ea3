#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include <fmt/core.h>

#include "runtime/address.hpp"
#include "runtime/events.hpp"
#include "runtime/host.hpp"
#include "runtime/operators.hpp"

// The runtime's enumerations as source text.

namespace wolfev::cpp {

inline constexpr std::array<std::string_view, 13> assignment_names{
    "set",      "add",      "subtract", "multiply", "divide", "remainder",  "raise_to",
    "lower_to", "absolute", "angle",    "sine",     "cosine", "square_root"};
inline constexpr std::array<std::string_view, 10> operator_names{
    "add",     "subtract", "multiply", "divide",  "remainder",
    "bit_and", "random",   "bit_or",   "bit_xor", "shift_left"};

/// `Type::name`, or a cast for a value that has no name.
std::string enumerator(std::string_view type, auto value, const auto& names) {
  const auto index = static_cast<std::size_t>(value);
  return index < names.size() ? fmt::format("{}::{}", type, names[index])
                              : fmt::format("{}{{{}}}", type, index);
}

inline std::string spelled(wolf::Assignment value) {
  return enumerator("Assignment", value, assignment_names);
}
inline std::string spelled(wolf::Operator value) {
  return enumerator("Operator", value, operator_names);
}
inline std::string spelled(wolf::Comparison value) {
  return enumerator(
      "Comparison", value,
      std::array{"greater", "at_least", "equal", "at_most", "less", "not_equal", "has_bits"});
}
inline std::string spelled(wolf::DatabaseKind value) {
  return enumerator("DatabaseKind", value, std::array{"changeable", "system", "user"});
}
inline std::string spelled(wolf::Start value) {
  return enumerator("Start", value, std::array{"when_called", "automatic", "parallel"});
}
inline std::string spelled(wolf::PictureCommand::Action value) {
  return enumerator(
      "PictureCommand::Action", value,
      std::array{"show_file", "show_text", "show_window", "move", "erase", "drop_delayed"});
}
inline std::string spelled(wolf::SoundCommand::Action value) {
  return enumerator("SoundCommand::Action", value,
                    std::array{"play", "preload", "release", "release_all"});
}
inline std::string spelled(wolf::SoundCommand::Kind value) {
  return enumerator("SoundCommand::Kind", value, std::array{"bgm", "bgs", "effect"});
}
inline std::string spelled(wolf::KeyRequest::Device value) {
  return enumerator("KeyRequest::Device", value, std::array{"basic", "keyboard", "pad", "mouse"});
}

}  // namespace wolfev::cpp
