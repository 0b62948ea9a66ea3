#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "codegen/builder/draft.hpp"
#include "codegen/builder/expression.hpp"

namespace wolfev::gen {

/// The variables that new code works with.
struct Workspace {
  /// It writes these, and may use them as temporaries before it does.
  std::vector<Variable> results;
  std::vector<Variable> inputs;
  /// Where the other temporaries will be.
  Bank temporaries = Bank::own_self;
  /// On 2.10, a condition on a variable that is not plain slows every later one in the game.
  bool slow_conditions_spread = true;
};

/// Turns formulas into event code that every version runs. It ticks no option of a command, so on
/// plain variables the code stays on the fast path.
class Builder {
 public:
  using Code = std::function<void()>;

  struct Test {
    Expression left;
    Comparison comparison;
    Expression right;
  };
  struct Case {
    /// With `>`, `>=`, `<=` or `<`.
    std::vector<Test> any_of;
    Code code;
  };

  explicit Builder(Workspace workspace);

  /// The largest size that a step of a formula may reach. Off the fast path it is a little less.
  std::int64_t limit() const;

  /// Computes it here, so that it can be used more than once.
  Expression let(const Expression& value);
  /// The same, but a variable is copied too, so that nothing else can change it.
  Expression keep(const Expression& value);
  void set(const Expression& target, const Expression& value);
  /// Through the variable whose address is `pointer`.
  Expression load(const Expression& pointer);
  void store(const Expression& pointer, const Expression& value);

  /// Runs the first case that holds, or else `otherwise`.
  void choose(std::vector<Case> cases, const Code& otherwise);
  void repeat(const Expression& count, const Code& body);
  void wait(std::int32_t frames);
  Expression read_picture(const Expression& number, PictureQuery::Item item);
  void move_picture(const PictureMove& move);

  /// A variable that no other code knows.
  Expression temporary() { return Expression::at(next_temporary_++); }
  /// As a command's argument, computed here if need be.
  Operand operand(const Expression& value);

  struct Product {
    Draft draft;
    std::size_t temporaries = 0;
  };
  Product finish() &&;

 private:
  /// The `left op right` of one command.
  struct Pair {
    Operand left;
    Operator op = Operator::add;
    Operand right;
  };

  Pair pair(const Expression& value);
  Expression compute(const Expression& value);
  void emit(const Expression& target, Assignment assignment, const Pair& pair);
  Draft draft_of(const Code& code);
  NumberTest number_test(const Test& test);
  bool can_test(const Expression& value) const;
  void choose_without_conditions(std::span<const Case> cases, const Code& otherwise);

  Workspace workspace_;
  bool temporaries_are_plain_;
  Draft draft_;
  std::int32_t next_temporary_ = first_unplaced;
};

}  // namespace wolfev::gen
