#include "model/views/call.hpp"

#include "model/bit_field.hpp"

namespace wolfev {
namespace {

using NumberCount = BitField<std::size_t, 0, 4>;
using StringCount = BitField<std::size_t, 4, 4>;
using ComputedName = Flag<8>;
using LiteralStrings = BitField<unsigned, 12, 5>;
using StoresResult = Flag<24>;

using wolf::calling_event;
using wolf::first_common_event;
using wolf::first_relative_event;

}  // namespace

CallTarget CallTarget::numbered(std::int32_t target) {
  if (is_address(target)) return {Kind::variable, target};
  if (target >= first_relative_event) return {Kind::relative, target - calling_event};
  if (target >= first_common_event) return {Kind::common_event, target - first_common_event};
  return {Kind::map_event, target};
}

Call Call::of(const Command& command) {
  using Kind = CallTarget::Kind;
  const std::int32_t word = command.int_at(1);
  Call view;
  view.target = command.code() == Code::call_by_name
                    ? CallTarget{Kind::name, 0, command.string_at(0), ComputedName::of(word)}
                    : CallTarget::numbered(command.int_at(0));
  if (view.target.kind == Kind::map_event || view.target.kind == Kind::variable) {
    view.page = {is_address(word) ? word : word + 1};
    return view;
  }
  if (command.code() == Code::reserve_event) return view;

  std::size_t next = 2;
  for (std::size_t k = 0; k < NumberCount::of(word); ++k) {
    view.numbers.push_back({command.int_at(next++)});
  }
  for (std::size_t k = 0; k < StringCount::of(word); ++k) {
    const bool is_literal = ((LiteralStrings::of(word) >> k) & 1U) != 0;
    view.strings.push_back({is_literal, command.string_at(1 + k), command.int_at(next++)});
  }
  if (StoresResult::of(word)) view.result = command.int_at(next);
  return view;
}

Command Call::encode(Storage& storage) const {
  using Kind = CallTarget::Kind;
  const bool by_name = target.kind == Kind::name;
  assert(by_name || target.kind == Kind::common_event || target.kind == Kind::relative);
  const std::int32_t first = target.kind == Kind::relative ? calling_event : first_common_event;
  std::vector ints{by_name ? 0 : first + target.number, 0};
  std::vector texts{target.name};
  unsigned literals = 0;
  for (const Operand& number : numbers) ints.push_back(number.value);
  for (const StringOperand& text : strings) {
    literals |= static_cast<unsigned>(text.is_literal) << (texts.size() - 1);
    ints.push_back(text.address);
    texts.push_back(text.text);
  }
  if (result) ints.push_back(*result);
  if (literals == 0) texts.resize(by_name ? 1 : 0);
  ints[1] = NumberCount::with(numbers.size()) | StringCount::with(strings.size()) |
            ComputedName::with(target.computed_name) | LiteralStrings::with(literals) |
            StoresResult::with(result.has_value());
  return new_command(storage, by_name ? Code::call_by_name : Code::call_by_id, ints, texts);
}

}  // namespace wolfev
