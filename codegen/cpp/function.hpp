#pragma once

#include <functional>
#include <string>
#include <vector>

#include "analyzer/command_cost.hpp"
#include "analyzer/landmarks.hpp"
#include "analyzer/outline.hpp"
#include "codegen/cpp/body.hpp"
#include "codegen/cpp/layout.hpp"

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
  const Landmarks& landmarks;

  Layout layout() const;

  /// Commands that have run, to be added to Sys108 before anything can see it.
  void count(std::size_t commands) { uncounted_ += commands; }
  void flush_count();

  /// Any line but a loop's, a branch's, a break, a continue or a jump.
  void statement(Line line);
  /// Writes what comes before the `goto` to the label on that line.
  using Arrive = std::function<void(Line)>;
  void jump(Line line, const Arrive& arrive);
  /// The tests of a condition that are tried.
  std::vector<std::string> tests(Line line);
  void closing_blank();

 private:
  using Labels = std::vector<const Landmarks::NamedLabel*>;

  std::string label_name(const Landmarks::NamedLabel& label) const;
  void label(Line line);
  void go_to(const Landmarks::NamedLabel& label, const Arrive& arrive);
  void search(std::string_view name, const Labels& labels, const Arrive& arrive);
  void jump_by(const SharedSearch& shared, Line line, const Arrive& arrive);

  CommandCosts costs_;
  SharedSearches shared_searches_;
  std::size_t uncounted_ = 0;
};

/// With `for`, `while` and `if`.
void write_structured(FunctionWriter& writer);
/// With `goto` and the engine's own stack of loops. If they are `nested`, each break and continue
/// is known to belong to the loop around it.
void write_plain(FunctionWriter& writer, bool nested);

}  // namespace wolfev::cpp
