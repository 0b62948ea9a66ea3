#include "model/views/effect.hpp"

#include "model/bit_field.hpp"

namespace wolfev {
namespace {

enum class Target : std::uint8_t { picture, character, map, mask };

using TargetField = BitField<Target, 0, 4>;
template <class Targeted>
using KindField = BitField<typename Targeted::Kind, 4, 8>;

}  // namespace

Effect Effect::of(const Command& command) {
  const std::int32_t flags = command.int_at(0);
  const Operand first{command.int_at(2)};
  const Operand last{command.int_at(3)};
  Effect view{.frames = {command.int_at(1)},
              .parameters = {{{command.int_at(4)}, {command.int_at(5)}, {command.int_at(6)}}}};
  switch (TargetField::of(flags)) {
    case Target::picture:
      view.target = PictureEffect{KindField<PictureEffect>::of(flags), first, last};
      break;
    case Target::character:
      view.target = CharacterEffect{KindField<CharacterEffect>::of(flags),
                                    CharacterRef::numbered(first.value)};
      break;
    case Target::map: view.target = MapEffect{KindField<MapEffect>::of(flags)}; break;
    case Target::mask:
      view.target = MaskEffect{KindField<MaskEffect>::of(flags), first, last, command.string_at(0)};
      break;
  }
  return view;
}

}  // namespace wolfev
