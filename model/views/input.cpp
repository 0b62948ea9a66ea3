#include "model/views/input.hpp"

#include "model/bit_field.hpp"

namespace wolfev {
namespace {

using LowButtons = FlagRow<0, 3>;
using ArrowRow = FlagRow<4, 4>;

}  // namespace

KeyInput KeyInput::of(const Command& command) {
  using OneKey = Flag<12>;
  const std::int32_t flags = command.int_at(1);
  KeyInput view{
      .target = command.int_at(0),
      .device = BitField<Device, 8, 4>::of(flags),
      .waits = Flag<7>::of(flags),
      .directions = BitField<Directions, 0, 4>::of(flags),
      .mouse_reading = BitField<MouseReading, 0, 4>::of(flags),
      .buttons = FlagRow<4, 3>::of(flags),
      .has_unknown_options = BitField<bool, 13, 19>::of(flags),
  };
  if (OneKey::of(flags)) view.only_key = Operand{command.int_at(2)};
  return view;
}

SynthesizeInput SynthesizeInput::of(const Command& command) {
  using MovesPointer = Flag<3>;
  using TurnsWheel = Flag<4>;
  const std::int32_t flags = command.int_at(0);
  const Operand first{command.int_at(1)};
  SynthesizeInput view{.device = BitField<Device, 28, 4>::of(flags),
                       .buttons = LowButtons::of(flags),
                       .arrows = ArrowRow::of(flags),
                       .key = first};
  if (view.device != Device::mouse) return view;
  if (MovesPointer::of(flags)) view.pointer = Point{first, {command.int_at(2)}};
  if (TurnsWheel::of(flags)) view.wheel = first;
  return view;
}

RestrictInput RestrictInput::of(const Command& command) {
  using ForDevice = Flag<28>;
  using BlocksDevice = Flag<8>;
  const std::int32_t flags = command.int_at(0);
  if (ForDevice::of(flags)) {
    return {.level = BlocksDevice::of(flags) ? Level::block : Level::allow,
            .device = BitField<Device, 0, 8>::of(flags),
            .key = {command.int_at(1)}};
  }
  return {.level = BitField<Level, 8, 8>::of(flags),
          .buttons = LowButtons::of(flags),
          .arrows = ArrowRow::of(flags)};
}

}  // namespace wolfev
