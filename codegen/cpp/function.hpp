#pragma once

#include <functional>
#include <string>
#include <vector>

#include "analyzer/command_cost.hpp"
#include "analyzer/landmarks.hpp"
#include "analyzer/outline.hpp"
#include "codegen/cpp/body.hpp"

namespace wolfev::cpp {

/// Fills in the function's body.
void convert(Program& program, Function& function);

/// What the two ways of writing a function share: all but loops and branches.
class FunctionWriter {
 public:
  explicit FunctionWriter(Body& body);

  Body& out;
  const std::span<const Command> lines;
  const Outline& outline;
  const Landmarks landmarks;

  /// Commands that have run, to be added to Sys108 before anything can see it.
  void count(std::size_t commands) { uncounted_ += commands; }
  void flush_count();

  /// Any line but a loop's, a branch's, a break, a continue or a jump.
  void statement(Line line);
  /// `arrive` writes what comes before the `goto` to a label.
  void jump(Line line, const std::function<void(Line)>& arrive);
  /// The tests of a condition that are tried.
  std::vector<std::string> tests(Line line);
  void closing_blank();

 private:
  std::string label_name(const Landmarks::NamedLabel& label) const;
  void label(Line line);

  CommandCosts costs_;
  std::size_t uncounted_ = 0;
};

/// With `for`, `while` and `if`.
void write_structured(FunctionWriter& writer);
/// With `goto` and the engine's own stack of loops. If they are `nested`, each break and continue
/// is known to belong to the loop around it.
void write_plain(FunctionWriter& writer, bool nested);

}  // namespace wolfev::cpp
