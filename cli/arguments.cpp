#include "cli/arguments.hpp"

#include <algorithm>

#include "model/ascii.hpp"

namespace wolfev::cli {

const Arguments::Given* Arguments::find(std::string_view name) const {
  const auto found = std::ranges::find_if(
      options, [&](const Given& given) { return given.option->name() == name; });
  return found == options.end() ? nullptr : &*found;
}

std::span<const std::string> Arguments::values(std::string_view name) const {
  const Given* given = find(name);
  if (given == nullptr) return {};
  return given->values;
}

std::optional<std::string> Arguments::value(std::string_view name) const {
  const std::span<const std::string> all = values(name);
  if (all.empty()) return std::nullopt;
  return all.back();
}

std::size_t Arguments::position_of_choice(const Given& given) {
  std::string_view choices = given.option->value;
  for (std::size_t position = 0; !choices.empty(); ++position) {
    const std::string_view choice = choices.substr(0, choices.find('|'));
    if (equal_in_any_case(choice, given.values.back())) return position;
    choices.remove_prefix(std::min(choice.size() + 1, choices.size()));
  }
  refuse(message("{0} does not take `{1}`", "{0} に `{1}` は指定できません", given.option->name(),
                 given.values.back()),
         message("give one of {}", "{} のいずれかを指定してください", given.option->value));
}

void Arguments::warn_of_idle(std::initializer_list<std::string_view> names, const Phrase& situation,
                             Outcome& outcome) const {
  for (const std::string_view name : names) {
    if (has(name))
      outcome.warnings.push_back(
          {message("{0} has no effect {1}", "{1}、{0} は効果がありません", name, situation)});
  }
}

std::optional<Engine> Arguments::engine() const {
  // A release's own number, such as 2.10 or 3.714, stands for its generation.
  const std::string number = value("--engine").value_or("");
  if (number.size() < 3 || number[1] != '.' || !is_digit(number[2]))
    return choice<Engine>("--engine");
  if (number[0] == '1' || number[0] == '2') return Engine::v2;
  if (number[0] == '3') return number[2] < '5' ? Engine::v3 : Engine::v3_5;
  return choice<Engine>("--engine");
}

Input Arguments::input() const {
  Input input{.paths = operands, .engine = engine(), .whole = has("--whole"), .pasted = pasted};
  if (const std::optional<std::string> name = value("--encoding")) {
    const std::optional<Encoding> encoding = encoding_named(*name);
    if (!encoding) {
      refuse(message("--encoding does not take `{}`", "--encoding に `{}` は指定できません", *name),
             message("give UTF-8, CP932 (Shift_JIS), UTF-16, UTF-16LE or UTF-16BE",
                     "UTF-8、CP932（Shift_JIS）、UTF-16、UTF-16LE、UTF-16BE "
                     "のいずれかを指定してください"));
    }
    input.text_encoding = *encoding;
  }
  return input;
}

}  // namespace wolfev::cli
