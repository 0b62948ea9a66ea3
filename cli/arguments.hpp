#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "driver/input.hpp"
#include "report/terminal.hpp"

namespace wolfev::cli {

/// What a command line asked for. A value that is not allowed throws `Refusal` when asked for.
class Arguments {
 public:
  struct Given {
    const Option* option;
    std::vector<std::string> values;
  };

  const Command* command = nullptr;
  std::vector<std::string> operands;
  std::vector<Given> options;
  Style style;
  /// Writes to standard error at once. Empty unless that is a terminal.
  std::function<void(const std::string&)> show_progress;
  /// What `--clipboard` read. The one operand is then only its name.
  std::optional<std::string> pasted;

  bool has(std::string_view name) const { return find(name) != nullptr; }
  /// Every value of an option that may be repeated.
  std::span<const std::string> values(std::string_view name) const;
  /// The last value given.
  std::optional<std::string> value(std::string_view name) const;

  /// The value's place among the option's choices, as the enum that lists them in that order.
  template <class Enum>
  std::optional<Enum> choice(std::string_view name) const {
    const Given* given = find(name);
    if (given == nullptr) return std::nullopt;
    return static_cast<Enum>(position_of_choice(*given));
  }

  /// Warns of each of those options that was given, since nothing comes of it in this `situation`.
  void warn_of_idle(std::initializer_list<std::string_view> names, const Phrase& situation,
                    Outcome& outcome) const;

  std::optional<Engine> engine() const;
  /// The operands as paths, with the options that say how to read them.
  Input input() const;

 private:
  const Given* find(std::string_view name) const;
  static std::size_t position_of_choice(const Given& given);
};

/// The switch of each command that can take a snippet for a whole program.
inline constexpr Option whole_option{"--whole",
                                     "",
                                     {"take a snippet or lone file for the entire program",
                                      "コード片や単体のファイルを、プログラム全体として扱う"}};

}  // namespace wolfev::cli
