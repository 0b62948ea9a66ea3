#include "model/views/screen.hpp"

#include "model/bit_field.hpp"

namespace wolfev {

ScreenTint ScreenTint::of(const Command& command) {
  const std::int32_t word = command.int_at(0);
  // A colour that does not fit in the word, such as a variable, follows it.
  return {.color = {{{command.int_at(2, BitField<std::int32_t, 0, 8>::of(word))},
                     {command.int_at(3, BitField<std::int32_t, 8, 8>::of(word))},
                     {command.int_at(4, BitField<std::int32_t, 16, 8>::of(word))}}},
          .frames = {command.int_at(1)},
          .flashes = Flag<24>::of(word)};
}

SetTransition SetTransition::of(const Command& command) {
  const std::int32_t word = command.int_at(1);
  return {.type = command.int_at(0),
          .frames = {command.int_at(2, BitField<std::int32_t, 0, 16>::of(word))},
          .waits = Flag<16>::of(word)};
}

ShakeScreen ShakeScreen::of(const Command& command) {
  const std::int32_t flags = command.int_at(0);
  return {.kind = BitField<Kind, 8, 8>::of(flags),
          .power = BitField<std::int32_t, 0, 4>::of(flags) + 1,
          .speed = BitField<std::int32_t, 4, 4>::of(flags) + 1,
          .frames = {command.int_at(1)}};
}

ScrollScreen ScrollScreen::of(const Command& command) {
  const std::int32_t flags = command.int_at(0);
  return {.action = BitField<Action, 0, 4>::of(flags),
          .speed = BitField<Speed, 4, 4>::of(flags),
          .distance = {{command.int_at(1)}, {command.int_at(2)}},
          .in_pixels = Flag<9>::of(flags),
          .waits = Flag<8>::of(flags)};
}

}  // namespace wolfev
