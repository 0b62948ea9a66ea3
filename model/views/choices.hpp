#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "model/bit_field.hpp"
#include "model/command.hpp"
#include "model/views/fixed_list.hpp"

namespace wolfev {

/// The numbers of a choice's special arms.
enum class SpecialChoice : std::int32_t { left_key = 100, right_key, aborted };

/// 選択肢.
struct Choices {
  /// The number on the first choice's arm; the others follow on.
  static constexpr std::int32_t first_arm = 2;
  // Values of `cancel` that name no choice's arm.
  static constexpr std::int32_t cancel_has_own_arm = 0;
  static constexpr std::int32_t cancel_disabled = 1;

  /// One that is empty when the command runs is hidden.
  FixedList<std::string_view> texts;
  /// The number of the arm that the cancel key runs, which may not exist.
  std::int32_t cancel = cancel_has_own_arm;
  bool has_left_key_arm = false;
  bool has_right_key_arm = false;
  bool has_aborted_arm = false;

  static Choices of(const Command& command) {
    const std::int32_t flags = command.int_at(0);
    Choices view{.cancel = BitField<std::int32_t, 4, 4>::of(flags),
                 .has_left_key_arm = Flag<8>::of(flags),
                 .has_right_key_arm = Flag<9>::of(flags),
                 .has_aborted_arm = Flag<10>::of(flags)};
    const std::size_t count = BitField<std::size_t, 0, 4>::of(flags);
    for (std::size_t k = 0; k < count; ++k) view.texts.push_back(command.string_at(k));
    return view;
  }
};

}  // namespace wolfev
