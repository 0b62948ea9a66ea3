#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "runtime/databases.hpp"
#include "runtime/events.hpp"
#include "runtime/host.hpp"
#include "runtime/random.hpp"
#include "runtime/special_codes.hpp"
#include "runtime/text.hpp"
#include "runtime/variables.hpp"
#include "runtime/version.hpp"
#include "runtime/xy_arrays.hpp"

namespace wolf {

/// The common event whose CSelf an address means.
struct Scope {
  Number common_event = no_event;
};

/// An indirect argument (X番の変数呼び出し): the address that a variable holds.
inline Number pointed_to(Number address) {
  if (is_address(address)) return address;
  error("an indirect argument holds {}, which is not a variable's address",
        "「X番の変数呼び出し」の値 {} は、変数の呼び出し値ではありません", address);
}

/// The targets of a range operation. Over CSelf it skips the strings and starts again after 99.
inline std::vector<Number> range(Number first, Number more) {
  if (more >= first_address) {
    give_up("a range covers over a million variables", "変数操作の範囲が 100 万個を超えています");
  }
  const std::optional<Variable> start = Variable::at(first);
  const bool wraps = start && (start->bank == Bank::own_self || start->bank == Bank::common_self);
  std::vector<Number> addresses;
  for (Number k = 0; k <= std::max(more, 0); ++k) {
    if (!wraps) {
      addresses.push_back(Int(first) + k);
      continue;
    }
    const Variable next{start->bank, start->group,
                        (start->index + k) % range_of(start->bank).group_size};
    if (!next.is_string()) addresses.push_back(next.address());
  }
  return addresses;
}

/// All the data of a running game, and how addresses and special codes reach it.
class State {
 public:
  State(const Version& its_version, Host& its_host)
      : version(its_version), host(its_host), databases(its_version) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;

  const Version version;
  Host& host;
  DefinedVariables defined;
  Store<Int> numbers;
  Store<std::string> texts;
  Databases databases;
  XyArrays arrays;
  Random random;
  /// Sys116 and Sys117, which 2.10 lacks.
  Number screen_width = version.number > 0 ? 320 : 0;
  Number screen_height = version.number > 0 ? 240 : 0;
  /// Sys108.
  Number commands_in_frame = 0;
  /// The map event that is running, or that called the running common event.
  Number map_event = no_event;

  /// The variable that holds an address's value, if one does.
  std::optional<Variable> resolve(Scope scope, Number address) const {
    const std::optional<Variable> variable = Variable::at(address);
    return variable ? resolve(scope, *variable) : std::nullopt;
  }

  bool is_text(Number address) {
    if (const std::optional<Cell> cell = Cell::at(address)) return databases.field(*cell).is_text;
    const std::optional<Variable> variable = Variable::at(address);
    return variable && variable->is_string();
  }

  /// An argument that must be a number. What names nothing reads as 0.
  Int get(Scope scope, Number address) {
    if (!is_address(address)) return address;
    if (const std::optional<Cell> cell = Cell::at(address)) return databases.read(*cell);
    const std::optional<Variable> variable = resolve(scope, address);
    if (!variable) return 0;
    if (variable->is_string()) {
      error("a string variable is used as a number", "文字列変数を数値として使っています");
    }
    return value_of(*variable);
  }

  /// An operand of a variable operation, which takes a string for the number that it starts with.
  Int operand(Scope scope, Number address) {
    if (!is_text(address)) return get(scope, address);
    return leading_number(get_text(scope, address), version);
  }

  /// Writing to a constant, or to an address that names nothing, does nothing.
  void set(Scope scope, Number address, Number value) {
    if (const std::optional<Cell> cell = Cell::at(address)) {
      databases.write(*cell, Assignment::set, value);
      return;
    }
    const std::optional<Variable> named = Variable::at(address);
    if (!named || named->bank == Bank::random) return;
    if (named->is_string()) {
      error("a number is stored in a string variable", "文字列変数に数値を代入しています");
    }
    const std::optional<Variable> variable = resolve(scope, *named);
    if (!variable) reject_write(*named);
    if (*variable == seed_variable) {
      random.seed = value == 0 && version.zero_reseeds ? next_seed() : value;
    } else {
      numbers[*variable] = value;
    }
  }

  std::string get_text(Scope scope, Number address) {
    if (!is_text(address)) return "<<ERROR>>";
    if (const std::optional<Cell> cell = Cell::at(address)) return read_text(scope, *cell);
    const std::optional<Variable> variable = resolve(scope, address);
    return variable ? text_of(*variable) : "";
  }

  /// A source to cut from: the string variable, or else a copy of what `get_text` gives.
  std::string& source_text(Scope scope, Number address) {
    const std::optional<Variable> variable = resolve(scope, address);
    if (variable && variable->is_string()) return texts[*variable];
    return scratch_ = get_text(scope, address);
  }

  /// A number variable receives the number that the text starts with.
  void set_text(Scope scope, Number address, std::string text) {
    if (!is_text(address)) {
      set(scope, address, leading_number(text, version));
    } else if (const std::optional<Cell> cell = Cell::at(address)) {
      databases.write_text(*cell, Assignment::set, text);
    } else if (const std::optional<Variable> variable = resolve(scope, address)) {
      texts[*variable] = std::move(text);
    }
  }

  std::string read_text(Scope scope, const Cell& cell, int depth = 0) {
    if (depth == 0) codes_expanded_ = 0;
    Table::Text text = databases.read_text(cell);
    return text.from_editor ? expand(scope, text.value, depth + 1) : std::move(text.value);
  }

  // DB操作, with a variable of either kind.

  void receive(Scope scope, Number address, Assignment assignment, Number value) {
    if (is_text(address)) {
      databases.allow_conversion();
      receive_text(scope, address, assignment, join(value));
      return;
    }
    const Int old = reads_target(assignment) ? get(scope, address) : Int();
    set(scope, address, assign_in_database(old, assignment, value));
  }

  void receive_text(Scope scope, Number address, Assignment assignment, std::string text) {
    if (is_text(address)) {
      if (assignment == Assignment::add) text = join(get_text(scope, address), text);
      set_text(scope, address, std::move(text));
      return;
    }
    databases.allow_conversion();
    receive(scope, address, assignment, leading_number(text, version));
  }

  void load(Scope scope, Number address, Assignment assignment, const Cell& cell) {
    if (is_text(address)) {
      receive_text(scope, address, assignment, read_text(scope, cell));
    } else {
      receive(scope, address, assignment, databases.read(cell));
    }
  }

  void store(Scope scope, const Cell& cell, Assignment assignment, Number address) {
    if (is_text(address)) {
      databases.write_text(cell, assignment, get_text(scope, address));
    } else {
      databases.write(cell, assignment, get(scope, address));
    }
  }

  /// Puts values in place of the special codes of a literal.
  std::string expand(Scope scope, std::string_view literal, int depth = 0) {
    constexpr int deepest = 100;
    constexpr int most_codes = 1'000'000;
    if (!expands_codes()) return std::string(literal);
    if (depth == 0) codes_expanded_ = 0;
    std::string text;
    split_at_codes(
        literal, [&](std::string_view plain) { append(text, plain); },
        [&](const SpecialCode& code) {
          if (depth >= deepest || ++codes_expanded_ > most_codes) {
            error("special codes are nested too deeply", "特殊文字の入れ子が深すぎます");
          }
          const bool nested = code.argument.find('\\') != std::string_view::npos;
          append_value(text, scope, code,
                       nested ? expand(scope, code.argument, depth + 1) : code.argument, depth);
        });
    return text;
  }

  /// In a regular expression only what stands between `<<` and `>>` is expanded.
  std::string expand_pattern(Scope scope, std::string_view literal) {
    std::string text;
    for (;;) {
      const std::size_t open = literal.find("<<");
      const std::size_t close = literal.find(">>", open);
      if (close == std::string_view::npos) return join(text, literal);
      append(text, literal.substr(0, open));
      append(text, expand(scope, literal.substr(open + 2, close - open - 2)));
      literal.remove_prefix(close + 2);
    }
  }

  /// Sys150, from 3.50, turns special codes off.
  static constexpr Variable plain_text_variable{Bank::system, 0, 150};

  bool expands_codes() const {
    const Int* off = version.has_3_50_features ? numbers.find(plain_text_variable) : nullptr;
    return off == nullptr || *off != 1;
  }

 protected:
  ~State() = default;

 private:
  std::optional<Variable> resolve(Scope scope, Variable variable) const {
    const auto of = [&](Bank bank, Number owner) -> std::optional<Variable> {
      if (owner == no_event) return std::nullopt;
      return Variable{bank, owner, variable.index};
    };
    switch (variable.bank) {
      case Bank::own_self: return of(Bank::common_self, scope.common_event);
      case Bank::own_map_self: return of(Bank::map_self, map_event);
      case Bank::own_property: return of(Bank::event_property, map_event);
      default: return defined.has(variable) ? std::optional(variable) : std::nullopt;
    }
  }

  [[noreturn]] static void reject_write(const Variable& variable) {
    if (variable.bank == Bank::normal) {
      error("variable {} is past those that the system database defines",
            "変数 {} は、システムDBで定義された変数の数を超えています", variable.address());
    }
    error("variable {} belongs to an event, but none of its kind is running",
          "変数 {} を持つ種類のイベントが実行されていません", variable.address());
  }

  Number initial_value(Number system_variable) const {
    switch (system_variable) {
      case 115: return version.number;
      case 116: return screen_width;
      case 117: return screen_height;
      // The screen's scale, from 1 to 3.
      case 119: return screen_width > 0 ? 1 : 0;
      default: return initial_system_variable(system_variable);
    }
  }

  Int value_of(const Variable& variable) {
    if (variable.bank == Bank::random) return random.between(0, variable.index);
    if (variable == command_count_variable) return commands_in_frame;
    if (variable == seed_variable) return random.seed;
    if (const Int* value = numbers.find(variable)) return *value;
    if (variable.bank == Bank::system) {
      const Number value = initial_value(variable.index);
      host.note(words("Sys{} is not kept up to date: it reads as {} until it is set",
                      "Sys{} は更新されません。代入されるまでは {} になります", variable.index,
                      value));
      return numbers[variable] = value;
    }
    if (variable.bank == Bank::event_property || variable.bank == Bank::party_property) {
      host.note({"characters are not modelled: their positions read as 0 until they are set",
                 "キャラクターは再現していません。座標などは、代入されるまで 0 になります"});
    }
    return 0;
  }

  std::string text_of(const Variable& variable) {
    if (const std::string* text = texts.find(variable)) return *text;
    if (variable.bank == Bank::system_string) {
      host.note(words("SysS{} is not kept up to date: it is empty until it is set",
                      "SysS{} は更新されません。代入されるまでは空になります", variable.index));
    }
    return {};
  }

  void append_value(std::string& text, Scope scope, const SpecialCode& code,
                    std::string_view argument, int depth) {
    if (code.kind == SpecialCode::Kind::variable) {
      Variable named = code.variable;
      named.index = leading_number(argument, version);
      const std::optional<Variable> variable =
          named.has_address() ? resolve(scope, named) : std::nullopt;
      if (named.is_string()) {
        if (variable) append(text, text_of(*variable));
      } else {
        append(text, variable ? value_of(*variable) : Int());
      }
      return;
    }

    Selection where{code.database, 0};
    int given = 0;
    for (Key* key : {&where.type, &where.record, &where.field}) {
      const std::size_t end = argument.find(':');
      const bool is_name = given++ == 0 && code.kind == SpecialCode::Kind::named_array;
      *key = is_name ? named(argument.substr(0, end)) : leading_number(argument, version);
      if (end == std::string_view::npos) break;
      argument.remove_prefix(end + 1);
    }
    if (code.kind != SpecialCode::Kind::cell) {
      append(text, arrays.read(where));
    } else if (given < 3) {
      append(text, given == 1 ? databases.type_name(where) : databases.record_name(where));
    } else if (const Cell cell = databases.cell(where); databases.field(cell).is_text) {
      append(text, read_text(scope, cell, depth + 1));
    } else {
      append(text, databases.read(cell));
    }
  }

  Number next_seed() { return seeds_.between(1, slow::limit); }

  std::string scratch_;
  Random seeds_;
  int codes_expanded_ = 0;
};

}  // namespace wolf
