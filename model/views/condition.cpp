#include "model/views/condition.hpp"

#include "model/bit_field.hpp"

namespace wolfev {
namespace {

using TestCount = BitField<std::size_t, 0, 4>;
using HasElse = Flag<4>;

using NumberComparison = BitField<Comparison, 0, 4>;
using RightLiteral = Flag<4>;

using LeftAddress = BitField<std::int32_t, 0, 24>;
using RightVariable = Flag<24>;
using TextComparison = BitField<StringComparison, 28, 4>;

}  // namespace

NumberCondition NumberCondition::of(const Command& command) {
  const std::int32_t head = command.int_at(0);
  NumberCondition view{.has_else = HasElse::of(head)};
  for (std::size_t k = 0; k < TestCount::of(head); ++k) {
    const std::int32_t flags = command.int_at(3 + 3 * k);
    view.tests.push_back({{command.int_at(1 + 3 * k)},
                          NumberComparison::of(flags),
                          {command.int_at(2 + 3 * k), RightLiteral::of(flags)}});
  }
  return view;
}

StringCondition StringCondition::of(const Command& command) {
  const std::int32_t head = command.int_at(0);
  const std::size_t count = TestCount::of(head);
  StringCondition view{.has_else = HasElse::of(head)};
  for (std::size_t k = 0; k < count; ++k) {
    const std::int32_t word = command.int_at(1 + k);
    view.tests.push_back(
        {LeftAddress::of(word),
         TextComparison::of(word),
         {!RightVariable::of(word), command.string_at(k), command.int_at(1 + count + k)}});
  }
  return view;
}

Command with_else(const Command& condition, bool has_else, Storage& storage) {
  std::vector ints(condition.ints().begin(), condition.ints().end());
  ints.resize(std::max<std::size_t>(ints.size(), 1));
  ints[0] = (ints[0] & ~HasElse::with(true)) | HasElse::with(has_else);
  return condition.with(storage.keep_all(ints));
}

std::size_t count_tests(const Command& condition) {
  return TestCount::of(condition.int_at(0));
}

Command NumberCondition::encode(Storage& storage) const {
  std::vector ints{TestCount::with(tests.size()) | HasElse::with(has_else)};
  for (const auto& [left, comparison, right] : tests) {
    ints.insert(ints.end(),
                {left.value, right.value,
                 NumberComparison::with(comparison) | RightLiteral::with(right.literal)});
  }
  return new_command(storage, Code::number_condition, ints);
}

}  // namespace wolfev
