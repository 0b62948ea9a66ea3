#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include <fmt/core.h>

#include "model/message.hpp"
#include "model/views/character.hpp"
#include "model/views/operand.hpp"
#include "report/wording/catalog.hpp"
#include "report/wording/text.hpp"

namespace wolfev::wording {

/// A row of a table whose keys have gaps.
template <class Key>
struct Term {
  Key key;
  Phrase phrase;
};

/// Words the parts of one line, for one script and in one language.
///
/// A value that no table has does not stop the sentence: the speaker notes it, and the line is
/// then shown as its raw arguments.
class Speaker {
  template <class>
  using Spelled = std::string;
  template <class... Values>
  using Pattern = fmt::format_string<Spelled<Values>...>;

 public:
  Speaker(const Catalog& catalog, const ScriptRef& script, Language language,
          Length length = Length::as_in_editor)
      : catalog_(catalog), script_(script), language_(language), length_(length) {}

  const Catalog& catalog() const { return catalog_; }
  const ScriptRef& script() const { return script_; }
  bool understood() const { return understood_; }
  /// How many characters to show of a text of which the editor shows that many.
  std::size_t at_most(std::size_t characters) const {
    return length_ == Length::uncut ? std::string::npos : characters;
  }

  /// Fills in a pattern with anything that `spell` takes.
  template <class... Values>
  std::string say(Pattern<Values...> english, Pattern<Values...> japanese,
                  const Values&... values) const {
    return fmt::format(language_ == Language::japanese ? japanese : english, spell(values)...);
  }

  /// The same for a pattern from a table, which need not use every value.
  template <class... Values>
  std::string fill(const Phrase& pattern, const Values&... values) const {
    return fmt::format(fmt::runtime(pattern.in(language_)), spell(values)...);
  }

  /// The phrase of an enumerator, from a table in the order of its enumeration.
  template <class Key, std::size_t size>
  Phrase term(const std::array<Phrase, size>& table, Key key) {
    const auto index = static_cast<std::size_t>(key);
    return index < size ? table[index] : give_up();
  }

  template <class Key, std::size_t size>
  Phrase term(const std::array<Term<Key>, size>& table, Key key) {
    const auto found = std::ranges::find(table, key, &Term<Key>::key);
    return found != table.end() ? found->phrase : give_up();
  }

  /// Notes a value whose meaning is not known.
  Phrase give_up() {
    understood_ = false;
    return {};
  }

  /// The phrases of the flags that are set, run together.
  std::string ticked(std::span<const bool> flags, std::span<const Phrase> phrases) const;

  std::string variable(std::int32_t address) const;
  /// One of the script's strings, on one line.
  std::string text(std::string_view bytes) const;
  /// A database entry's name, or the editor's word for one that does not exist.
  std::string name_in(const Catalog::List& list, std::int32_t number) const;
  /// A record's name within a pattern, or nothing if there is no system database.
  std::string record_name(const Phrase& pattern, SystemTable table, std::int32_t record) const;

  std::string spell(const Operand& operand) const;
  /// A literal has no quotes.
  std::string spell(const StringOperand& operand) const;
  std::string spell(const CharacterRef& character) const;
  std::string spell(const Phrase& phrase) const { return std::string(phrase.in(language_)); }
  static std::string spell(std::int32_t number) { return std::to_string(number); }
  static std::string spell(const std::string& words) { return words; }

 private:
  const Catalog& catalog_;
  const ScriptRef& script_;
  Language language_;
  Length length_;
  bool understood_ = true;
};

/// The phrase, or an empty one.
constexpr Phrase when(bool condition, const Phrase& phrase) {
  return condition ? phrase : Phrase();
}

/// What stands before "DB".
Phrase name_of(DatabaseKind database);

}  // namespace wolfev::wording
