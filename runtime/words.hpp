#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>

namespace wolf {

/// Something to tell the user, in both languages.
struct Words {
  std::string english{};
  std::string japanese{};

  bool operator==(const Words&) const = default;
};

/// Puts the values in place of each `{}`, in order.
inline std::string fill(std::string_view pattern, std::initializer_list<std::string> values) {
  std::string text;
  for (const std::string& value : values) {
    const std::size_t hole = pattern.find("{}");
    text.append(pattern.substr(0, hole)).append(value);
    pattern.remove_prefix(hole + 2);
  }
  return text.append(pattern);
}

template <class Value>
std::string spelled(const Value& value, std::string Words::* language) {
  if constexpr (std::is_same_v<Value, Words>) {
    return value.*language;
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return std::to_string(value);
  } else {
    return std::string(value);
  }
}

template <class... Values>
Words words(std::string_view english, std::string_view japanese, const Values&... values) {
  return {fill(english, {spelled(values, &Words::english)...}),
          fill(japanese, {spelled(values, &Words::japanese)...})};
}

}  // namespace wolf
