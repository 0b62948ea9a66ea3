#pragma once

#include <cstddef>

#include "model/code.hpp"

namespace wolfev {

/// For the commands that act on the outside world: whether that argument is a word of flags, which
/// is never an address however large it is.
constexpr bool is_flag_word(Code code, std::size_t index) {
  using enum Code;
  switch (code) {
    case picture: return index == 0 || index == 12;
    case choices:
    case synthesize_input:
    case restrict_input:
    case sound:
    case screen_tint:
    case download:
    case party_graphics:
    case shake_screen:
    case scroll_screen:
    case effect: return index == 0;
    case key_input:
    case set_variable_plus:
    case set_transition:
    case set_passability: return index == 1;
    case database_csv:
    case database_records:
    case xy_array_rows: return index == 3;
    case transfer: return index == 4;
    default: return false;
  }
}

}  // namespace wolfev
