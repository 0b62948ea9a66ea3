#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include <fmt/core.h>

#include "analyzer/literal.hpp"
#include "codegen/cpp/program.hpp"
#include "model/views/operand.hpp"

namespace wolfev::cpp {

struct Expression {
  std::string text;
  std::optional<std::int32_t> constant;
  /// It goes through the game's state, and not just to a member.
  bool is_addressed = false;
  /// It may draw a random number or read the seed, so it matters when it is evaluated.
  bool is_seeded = false;
  /// It needs parentheses as an operand.
  bool is_compound = false;

  std::string operand() const { return is_compound ? '(' + text + ')' : text; }
};

/// A variable to store in.
struct Place {
  /// Set if it is a member, and then no address is needed.
  std::optional<std::string> member;
  bool holds_text = false;
  Expression address;

  bool is_number() const { return member && !holds_text; }
  bool is_text() const { return member && holds_text; }
};

/// The body of one function while it is written, and how its arguments are spelled.
class Body {
 public:
  Body(Program& its_program, Function& its_function)
      : program(its_program), function(its_function), script(program.data.script(function.event)) {}

  Program& program;
  Function& function;
  const ScriptRef& script;

  // Arguments.

  static Expression constant(std::int32_t value);
  /// With `as_operand`, a string variable stands for its leading number.
  Expression number(const Operand& operand, bool as_operand = false);
  Place place(const Operand& operand);
  Expression read(const Place& from, bool as_operand = false);
  Expression read_text(const Place& from);
  Expression literal(std::string_view bytes);
  Expression literal(const Literal& decoded);
  Expression pattern(std::string_view bytes);
  Expression text(const StringOperand& operand);
  /// The running event, for what takes an address.
  std::string scope();
  /// Adds a header to the program, and gives the name that needs it.
  std::string_view from(std::string_view header, std::string_view name);

  // Statements.

  /// The next statement says that it comes from this line.
  void start_line(Line line);
  /// Adds to what that statement's comment says.
  void remark(std::string_view text);

  template <class... Values>
  void write(fmt::format_string<Values...> format, Values&&... values) {
    add(fmt::format(format, std::forward<Values>(values)...));
  }
  /// A line that ends in an opening brace or starts with a closing one changes the indent.
  void add(std::string code);
  /// One that stands for no line of the event.
  void add_aside(std::string code) { rows_.push_back({depth_, std::move(code)}); }
  void add_comment(std::string_view text);
  void store(const Place& to, const Expression& value);
  void store_text(const Place& to, const Expression& value);
  void wait(std::string_view frames);

  /// Evaluates it now, into a constant that lasts until `end_statement`.
  void name(Expression& value, std::string_view as);
  /// Names those that are seeded if there are several, since C++ leaves their order open.
  void put_in_order(std::initializer_list<std::pair<Expression*, std::string_view>> values);
  /// Opens the block that a statement's constants live in, unless it is open.
  void open_scope();
  void end_statement();

  /// A label that appears only if `go_to` has named it.
  void add_label(std::string label);
  std::string go_to(const std::string& label);

  /// Puts the text into the function.
  void finish();

 private:
  struct Row {
    int depth = 0;
    std::string code;
    bool is_label = false;
  };

  std::string member(const Variable& variable);
  int indent() const;

  std::vector<Row> rows_;
  int depth_ = 1;
  std::string origin_;
  bool in_scope_ = false;
  std::unordered_set<std::string> used_labels_;
};

}  // namespace wolfev::cpp
