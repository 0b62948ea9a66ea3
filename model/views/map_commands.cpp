#include "model/views/map_commands.hpp"

#include "model/bit_field.hpp"

namespace wolfev {

Transfer Transfer::of(const Command& command) {
  constexpr std::int32_t hero_to_saved_position = -10'001;
  const std::int32_t flags = command.int_at(4);
  Transfer view{.character = CharacterRef::transferred(command.int_at(0)),
                .map = {command.int_at(3)},
                .position = {{command.int_at(1)}, {command.int_at(2)}},
                .half_tiles = Flag<0>::of(flags),
                .transition = BitField<Transition, 4, 4>::of(flags)};
  if (command.int_at(0) == hero_to_saved_position) {
    view.character = {CharacterRef::Kind::hero};
    view.saved_position = view.position.x;
  }
  return view;
}

EraseEvent EraseEvent::of(const Command& command) {
  return {CharacterRef::transferred(command.int_at(0)), {command.int_at(1)}};
}

PartyGraphics PartyGraphics::of(const Command& command) {
  using ImageInVariable = Flag<8>;
  const std::int32_t flags = command.int_at(0);
  return {.action = BitField<Action, 0, 4>::of(flags),
          .special = BitField<Special, 4, 4>::of(flags),
          .member = {command.int_at(1)},
          .image = {!ImageInVariable::of(flags), command.string_at(0), command.int_at(2)}};
}

SetPassability SetPassability::of(const Command& command) {
  constexpr std::int32_t reset_all = -1'000'000;
  if (command.int_at(0) == reset_all) return {};
  return {Operand{command.int_at(0)}};
}

OverwriteChips OverwriteChips::of(const Command& command) {
  return {.layer = {command.int_at(0)},
          .position = {{command.int_at(1)}, {command.int_at(2)}},
          .size = {{command.int_at(3)}, {command.int_at(4)}},
          .chip = {command.int_at(5)}};
}

}  // namespace wolfev
