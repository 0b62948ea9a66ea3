#include "model/variable_spelling.hpp"

#include <array>
#include <utility>

#include "model/ascii.hpp"
#include "model/typed_text.hpp"

namespace wolfev {
namespace {

constexpr std::array<std::pair<std::string_view, Bank>, 6> prefixes{{
    {"CSelf", Bank::own_self},
    {"V", Bank::normal},
    {"Self", Bank::own_map_self},
    {"S", Bank::string},
    {"Sys", Bank::system},
    {"SysS", Bank::system_string},
}};

}  // namespace

std::optional<Variable> parse_variable(std::string_view typed) {
  const std::string narrow = narrowed(typed);
  const std::string_view text = narrow;
  const std::string_view prefix = text.substr(0, text.find_first_of("0123456789"));
  const std::string_view digits = text.substr(prefix.size());
  if (prefix.empty()) return Variable::at(parse_integer<std::int32_t>(digits).value_or(0));

  for (const auto& [spelling, bank] : prefixes) {
    if (!equal_in_any_case(prefix, spelling)) continue;
    const std::size_t dash = bank == Bank::normal ? digits.find('-') : std::string_view::npos;
    const auto number = [](std::string_view part) {
      return parse_integer<std::int32_t>(part).value_or(-1);
    };
    const Variable variable =
        dash == std::string_view::npos
            ? Variable{bank, 0, number(digits)}
            : Variable{bank, number(digits.substr(0, dash)), number(digits.substr(dash + 1))};
    if (variable.has_address()) return variable;
  }
  return std::nullopt;
}

std::string spelling_of(const Variable& variable) {
  for (const auto& [spelling, bank] : prefixes) {
    if (bank != variable.bank) continue;
    return variable.group == 0 ? fmt::format("{}{}", spelling, variable.index)
                               : fmt::format("{}{}-{}", spelling, variable.group, variable.index);
  }
  return std::to_string(variable.address());
}

}  // namespace wolfev
