#include "model/views/set_variable.hpp"

#include "model/bit_field.hpp"

namespace wolfev {
namespace {

using Limited = Flag<0>;
using Real = Flag<1>;
using LeftLiteral = Flag<2>;
using RightLiteral = Flag<3>;
using TargetIndirect = Flag<4>;
using LeftIndirect = Flag<5>;
using RightIndirect = Flag<6>;
using AssignmentField = BitField<Assignment, 8, 4>;
using OperatorField = BitField<Operator, 12, 4>;
using Ranged = Flag<16>;

constexpr Cell cell_marker{.database = DatabaseKind::changeable};
constexpr std::size_t ints_with_cell = 7;

}  // namespace

SetVariable SetVariable::of(const Command& command) {
  const std::int32_t flags = command.int_at(3);
  SetVariable view{
      .target = {.value = command.int_at(0), .indirect = TargetIndirect::of(flags)},
      .assignment = AssignmentField::of(flags),
      .left = {command.int_at(1), LeftLiteral::of(flags), LeftIndirect::of(flags)},
      .op = OperatorField::of(flags),
      .right = {command.int_at(2), RightLiteral::of(flags), RightIndirect::of(flags)},
      .limited = Limited::of(flags),
      .real = Real::of(flags),
  };
  if (command.ints().size() >= ints_with_cell && Cell::at(view.target.value) == cell_marker) {
    view.cell = {{command.int_at(4)}, {command.int_at(5)}, {command.int_at(6)}};
  } else if (Ranged::of(flags)) {
    view.range = command.int_at(4);
  }
  return view;
}

Command SetVariable::encode(Storage& storage) const {
  const std::int32_t flags =
      Limited::with(limited) | Real::with(real) | LeftLiteral::with(left.literal) |
      RightLiteral::with(right.literal) | TargetIndirect::with(target.indirect) |
      LeftIndirect::with(left.indirect) | RightIndirect::with(right.indirect) |
      AssignmentField::with(assignment) | OperatorField::with(op) | Ranged::with(range.has_value());
  std::vector ints{target.value, left.value, right.value, flags};
  if (range) ints.push_back(*range);
  if (cell) ints.insert(ints.end(), {cell->type.value, cell->record.value, cell->field.value});
  return new_command(storage, Code::set_variable, ints);
}

}  // namespace wolfev
