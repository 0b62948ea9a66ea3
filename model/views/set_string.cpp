#include "model/views/set_string.hpp"

#include "model/bit_field.hpp"

namespace wolfev {
namespace {

using Source = BitField<StringSource, 0, 4>;
using TargetIndirect = Flag<4>;
using Operation = BitField<int, 8, 4>;
using Cancellable = Flag<12>;
using StartsFilled = Flag<13>;
using SecondSet = Flag<18>;

constexpr int second_set = static_cast<int>(StringOperation::cut_last_character);

}  // namespace

SetString SetString::of(const Command& command) {
  const std::int32_t flags = command.int_at(1);
  const int operation = Operation::of(flags) + (SecondSet::of(flags) ? second_set : 0);
  return {
      .target = {.value = command.int_at(0), .indirect = TargetIndirect::of(flags)},
      .operation = static_cast<StringOperation>(operation),
      .source = Source::of(flags),
      .source_value = command.int_at(2),
      .text = command.string_at(0),
      .replacement = command.string_at(1),
      .entry_cancellable = Cancellable::of(flags),
      .entry_starts_filled = StartsFilled::of(flags),
      .file_option = command.int_at(3),
  };
}

Command SetString::encode(Storage& storage) const {
  const int number = static_cast<int>(operation);
  const std::int32_t flags =
      Source::with(source) | TargetIndirect::with(target.indirect) |
      Operation::with(number % second_set) | Cancellable::with(entry_cancellable) |
      StartsFilled::with(entry_starts_filled) | SecondSet::with(number >= second_set);
  std::vector ints{target.value, flags, source_value};
  if (file_option != 0) ints.push_back(file_option);
  std::vector<std::string_view> texts;
  if (source == StringSource::literal) texts.push_back(text);
  if (operation == StringOperation::replace || !replacement.empty()) texts = {text, replacement};
  return new_command(storage, Code::set_string, ints, texts);
}

}  // namespace wolfev
