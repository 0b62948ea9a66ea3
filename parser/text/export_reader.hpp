#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "model/event_file.hpp"
#include "model/storage.hpp"
#include "parser/text/command_line.hpp"
#include "parser/text/line_reader.hpp"

namespace wolfev::text {

enum class ExportKind : std::uint8_t {
  common_events,
  map,
  map_events,
  database,
  settings,
  tilesets
};

/// What the editor exported, going by the header above any event code.
std::optional<ExportKind> export_kind(std::string_view text);

/// Walks the `KEY=value` lines of a text export. Keys come in any order, and one that nobody asks
/// for is passed over.
class ExportReader {
 public:
  ExportReader(std::string_view text, Storage& storage) : lines_(text), parser_(storage) {}

  bool next() { return lines_.next(); }
  LineReader& lines() { return lines_; }
  const LineReader& lines() const { return lines_; }

  /// Whether the current line has this key. Each `#` in the pattern stands for an index.
  /// Inlined, so that comparing with a literal pattern takes a few instructions.
  [[gnu::always_inline]] bool is(std::string_view pattern) {
    const std::string_view stem = pattern.substr(0, pattern.find('#'));
    return lines_.line().starts_with(stem) && matches_from(stem.size(), pattern);
  }

  std::int32_t number() const;
  std::string_view text() const;

  /// Stores the value if the line has this key.
  template <class T>
  [[gnu::always_inline]] bool read(std::string_view pattern, T& target) {
    if (!is(pattern)) return false;
    store(target);
    return true;
  }

  /// The first index of the key that matched last, which must be below `limit`.
  std::size_t index(std::size_t limit) const { return checked(indices_[0], limit); }

  /// The value of a `…_NUM` key, kept to check against what follows.
  struct Count {
    std::optional<std::string_view> digits;
    std::int32_t value = 0;
  };
  void verify(const Count& stated, std::size_t found, const Phrase& what) const;

  /// Reads the current line if it belongs to a command section; a block is read to its end.
  bool read_commands(Script& script, std::vector<TextSection>& sections);

  [[noreturn]] void fail(const Message& cause) const { fail(cause, lines_.line().data()); }
  [[noreturn]] void fail(const Message& cause, const char* place) const;

 private:
  bool matches_from(std::size_t start, std::string_view pattern);

  void store(std::int32_t& target) const { target = number(); }
  void store(std::string_view& target) const { target = text(); }
  void store(Count& target) const { target = {digits(), number()}; }
  template <class T>
    requires(sizeof(T) == 1)
  void store(T& target) const {
    target = static_cast<T>(byte());
  }
  /// The key's indices pick the item.
  template <class T>
  void store(std::vector<T>& list, std::size_t depth = 0) const {
    const std::size_t position = checked(indices_[depth], list.size() + max_gap);
    if (position >= list.size()) list.resize(position + 1);
    if constexpr (requires { list[position].capacity(); }) {
      store(list[position], depth + 1);
    } else {
      store(list[position]);
    }
  }

  std::size_t checked(std::size_t index, std::size_t limit) const;
  std::string_view digits() const;
  std::uint8_t byte() const;

  /// How many items a list may skip where keys are left out. It bounds what one line allocates.
  static constexpr std::size_t max_gap = 100;

  LineReader lines_;
  CommandParser parser_;
  // Of the line that matched last.
  std::string_view key_;
  std::string_view value_;
  std::array<std::size_t, 2> indices_{};
  Count command_count_;
};

}  // namespace wolfev::text
