#pragma once

#include <functional>
#include <string>
#include <vector>

#include "codegen/builder/builder.hpp"
#include "model/message.hpp"

namespace wolfev::gen {

/// A piece of code that a generator knows how to write.
struct Recipe {
  /// What it computes, as whole sentences.
  Message summary;
  std::vector<Variable> results;
  std::vector<Variable> inputs;
  /// What it keeps from one run to the next.
  std::vector<Variable> state;
  /// It keeps values in its temporaries while other events run.
  bool waits = false;
  std::function<void(Builder&)> write;

  /// Adds those of the values that are variables to `inputs`.
  void reads(std::initializer_list<Expression> values);
};

/// A constant or a variable, as the editor spells it.
std::string spelling_of(const Expression& value);
/// `CSelf10, CSelf90 to CSelf92`.
Message spelling_of(std::vector<Variable> variables);

/// How the comment at the top of generated code ends. It has a checksum of the code below it, so
/// that a file can be told from one that its owner has worked on.
std::string signature_of(std::span<const Command> code);

/// What the code computes, and which variables it overwrites.
Message header_of(const Recipe& recipe, std::span<const Variable> temporaries,
                  std::span<const Command> code);

}  // namespace wolfev::gen
