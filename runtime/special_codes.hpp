#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "runtime/address.hpp"

namespace wolf {

/// A code (特殊文字) such as `\v[3]` that stands for a value.
struct SpecialCode {
  enum class Kind : std::uint8_t { backslash, variable, cell, numbered_array, named_array };

  Kind kind = Kind::backslash;
  /// Without its index, which is the argument.
  Variable variable{};
  DatabaseKind database = DatabaseKind::user;
  /// What stands between the brackets; it may hold codes too.
  std::string_view argument{};
  std::size_t length = 2;

  static constexpr std::optional<SpecialCode> at_start_of(std::string_view text) {
    if (text.starts_with("\\\\")) return SpecialCode{};
    if (!text.starts_with('\\')) return std::nullopt;
    constexpr std::size_t longest_name = 6;
    const std::size_t open = text.substr(0, longest_name + 1).find('[');
    if (open == std::string_view::npos) return std::nullopt;
    std::optional<SpecialCode> code = named(text.substr(1, open - 1));
    if (!code) return std::nullopt;

    // Room for the deepest nesting; the bound keeps text full of open brackets linear.
    constexpr std::size_t longest_code = 2048;
    int depth = 0;
    for (std::size_t at = open; at < std::min(text.size(), longest_code); ++at) {
      depth += (text[at] == '[' ? 1 : 0) - (text[at] == ']' ? 1 : 0);
      if (depth > 0) continue;
      code->argument = text.substr(open + 1, at - open - 1);
      code->length = at + 1;
      return code;
    }
    return std::nullopt;
  }

 private:
  static constexpr std::optional<SpecialCode> named(std::string_view name) {
    const auto of = [](Bank bank, Number group = 0) {
      return SpecialCode{Kind::variable, {bank, group}};
    };
    if (name == "cself") return of(Bank::own_self);
    if (name == "v") return of(Bank::normal);
    if (name == "s") return of(Bank::string);
    if (name == "self") return of(Bank::own_map_self);
    if (name == "sys") return of(Bank::system);
    if (name == "sysS") return of(Bank::system_string);
    if (name.size() == 2 && name[0] == 'v' && name[1] >= '1' && name[1] <= '9') {
      return of(Bank::normal, name[1] - '0');
    }
    if (name == "udb") return SpecialCode{Kind::cell, {}, DatabaseKind::user};
    if (name == "cdb") return SpecialCode{Kind::cell, {}, DatabaseKind::changeable};
    if (name == "sdb") return SpecialCode{Kind::cell, {}, DatabaseKind::system};
    if (name == "xy") return SpecialCode{Kind::numbered_array};
    if (name == "xyN") return SpecialCode{Kind::named_array};
    return std::nullopt;
  }
};

/// Hands each stretch of plain text and each code to its function, in order.
constexpr void split_at_codes(std::string_view text, auto on_text, auto on_code) {
  for (std::size_t at = 0; (at = text.find('\\', at)) != std::string_view::npos;) {
    const std::optional<SpecialCode> code = SpecialCode::at_start_of(text.substr(at));
    if (!code) {
      ++at;
      continue;
    }
    if (at > 0) on_text(text.substr(0, at));
    if (code->kind == SpecialCode::Kind::backslash) {
      on_text(text.substr(at, 1));
    } else {
      on_code(*code);
    }
    text.remove_prefix(at + code->length);
    at = 0;
  }
  if (!text.empty()) on_text(text);
}

}  // namespace wolf
