#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include <fmt/core.h>

namespace wolfev {

enum class Language : std::uint8_t { english, japanese };

/// Words for the user in both languages. Only `report/` and the front ends pick one.
template <class Text>
struct Bilingual {
  Text english;
  Text japanese;

  constexpr const Text& in(Language language) const {
    return language == Language::japanese ? japanese : english;
  }
  constexpr bool empty() const { return english.empty(); }
  bool operator==(const Bilingual&) const = default;
};

/// Fixed wording, for tables.
using Phrase = Bilingual<std::string_view>;
/// Wording with its values filled in.
using Message = Bilingual<std::string>;

namespace detail {

template <class Value>
const Value& localized(const Value& value, Language /*language*/) {
  return value;
}

template <class Text>
const Text& localized(const Bilingual<Text>& value, Language language) {
  return value.in(language);
}

template <class Value>
using Localized = decltype(localized(std::declval<const Value&>(), Language{}));

}  // namespace detail

/// Formats both wordings; a value that is itself a `Phrase` or `Message` follows the language.
template <class... Values>
Message message(fmt::format_string<detail::Localized<Values>...> english,
                fmt::format_string<detail::Localized<Values>...> japanese,
                const Values&... values) {
  return {fmt::format(english, detail::localized(values, Language::english)...),
          fmt::format(japanese, detail::localized(values, Language::japanese)...)};
}

inline Message message(const Phrase& phrase) {
  return {std::string(phrase.english), std::string(phrase.japanese)};
}

}  // namespace wolfev
