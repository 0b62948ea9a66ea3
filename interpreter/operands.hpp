#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "analyzer/command_cost.hpp"
#include "analyzer/literal.hpp"
#include "runtime/state.hpp"

// A command's arguments, each resolved once as far as it can be before the command runs.

namespace wolfev {

struct NumberSource {
  /// The constant or the variable, if reading it involves nothing else.
  const wolf::Int* direct = nullptr;
  wolf::Scope scope;
  std::int32_t address = 0;
  bool indirect = false;

  wolf::Int read(wolf::State& state) const {
    const wolf::Int value = direct != nullptr ? *direct : state.get(scope, address);
    return indirect ? state.get(scope, wolf::pointed_to(value)) : value;
  }

  /// In a variable operation, where a string stands for its leading number.
  wolf::Int read_as_operand(wolf::State& state) const {
    const wolf::Int value = direct != nullptr ? *direct : state.operand(scope, address);
    return indirect ? state.operand(scope, wolf::pointed_to(value)) : value;
  }
};

/// A variable that a command names as its target, or through another one.
struct Target {
  std::int32_t address = 0;
  std::optional<NumberSource> pointer;
  // One of these is set if the variable is known and storing in it involves nothing else.
  wolf::Int* number = nullptr;
  std::string* text = nullptr;

  std::int32_t locate(wolf::State& state) const {
    return pointer ? wolf::pointed_to(pointer->read(state)) : address;
  }
};

struct TextSource {
  wolf::Scope scope;
  std::optional<Literal> literal;
  std::optional<LiteralSize> literal_size;
  bool is_pattern = false;
  Target variable;

  /// The view is of the variable, the literal or `buffer`.
  std::string_view read(wolf::State& state, std::string& buffer) const {
    if (variable.text != nullptr) return *variable.text;
    if (!literal) return buffer = state.get_text(scope, variable.locate(state));
    if (is_pattern) return buffer = state.expand_pattern(scope, literal->text);
    if (literal->is_plain) return literal->text;
    return buffer = state.expand(scope, literal->text);
  }

  std::string read(wolf::State& state) const {
    std::string buffer;
    return std::string(read(state, buffer));
  }

  /// For an operation that cuts from its source.
  std::string& open(wolf::State& state, std::string& buffer) const {
    if (variable.text != nullptr) return *variable.text;
    if (!literal) return state.source_text(scope, variable.locate(state));
    return buffer = read(state);
  }
};

}  // namespace wolfev
