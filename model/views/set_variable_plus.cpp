#include "model/views/set_variable_plus.hpp"

#include "model/bit_field.hpp"

namespace wolfev {
namespace {

enum class Category : std::uint8_t { character = 1, position, game, picture };

using Limited = Flag<0>;
using TargetIndirect = Flag<4>;
using HalfTiles = Flag<5>;
using AssignmentField = BitField<Assignment, 8, 4>;
using CategoryField = BitField<Category, 12, 4>;
using PositionItem = BitField<PositionQuery::Item, 16, 8>;

}  // namespace

SetVariablePlus SetVariablePlus::of(const Command& command) {
  const std::int32_t flags = command.int_at(1);
  const std::int32_t first = command.int_at(2);
  const std::int32_t second = command.int_at(3);
  SetVariablePlus view{
      .target = {.value = command.int_at(0), .indirect = TargetIndirect::of(flags)},
      .assignment = AssignmentField::of(flags),
      .limited = Limited::of(flags),
  };
  switch (CategoryField::of(flags)) {
    case Category::character:
      view.query = CharacterQuery{CharacterRef::numbered(first), CharacterQuery::Item{second}};
      break;
    case Category::position:
      view.query =
          PositionQuery{{{first}, {second}}, HalfTiles::of(flags), PositionItem::of(flags)};
      break;
    case Category::game: view.query = GameQuery{GameQuery::Item{first}}; break;
    case Category::picture:
      view.query = PictureQuery{{first}, static_cast<PictureQuery::Item>(second)};
      break;
  }
  return view;
}

Command PictureQuery::encode(Storage& storage, std::int32_t target) const {
  return new_command(storage, Code::set_variable_plus,
                     {target, CategoryField::with(Category::picture), picture.value,
                      static_cast<std::int32_t>(item)});
}

}  // namespace wolfev
