#include "analyzer/check.hpp"
#include "analyzer/constants.hpp"
#include "analyzer/rule.hpp"
#include "model/views/database_access.hpp"
#include "model/views/set_variable.hpp"

namespace wolfev::rules::zero_divisor {
namespace {

bool divides(Assignment assignment) {
  return assignment == Assignment::divide || assignment == Assignment::remainder;
}

std::optional<std::int32_t> value_of(const Check& check, const ScriptFacts& script,
                                     const Operand& operand, Line line) {
  return ConstantFinder(script, check.facts.fast_path(), ConstantFinder::short_reach)
      .value(operand, line);
}

bool divides_by_zero(const Check& check, const ScriptFacts& script, Line line) {
  const SetVariable operation = SetVariable::of(script.lines()[line]);
  const bool is_division = operation.op == Operator::divide || operation.op == Operator::remainder;
  if (!is_division && !divides(operation.assignment)) return false;
  const std::optional<std::int32_t> right = value_of(check, script, operation.right, line);
  if (is_division && right == 0 && operation.assignment != Assignment::angle) return true;
  if (!divides(operation.assignment) || !right || operation.op > Operator::bit_and) return false;
  const std::optional<std::int32_t> left = value_of(check, script, operation.left, line);
  if (!left) return false;
  if (operation.op == Operator::divide && operation.real) return left == 0;
  wolf::Random unused;
  // The engine crashes on the lowest number divided by -1, which is no divisor of 0.
  return !(is_division && right == -1) &&
         wolf::operate(wolf::Path::slow, *left, operation.op, *right, unused) == 0;
}

void find(Check& check) {
  const auto report = [&](const ScriptFacts& script, Line line) {
    check.report(
        script,
        {.line = line,
         .message = message("this divides by 0, which the engine silently takes as 1",
                            "0 で割っています。エラーにはならず、1 で割った扱いになります"),
         .help = message(
             "check the operator and the divisor; the dialog's second number is 0 until it is set",
             "演算子と割る数を確認してください。ダイアログの右側の数値は、初期値が 0 です")});
  };
  check.each(Code::set_variable, [&](const ScriptFacts& script, Line line) {
    if (divides_by_zero(check, script, line)) report(script, line);
  });
  check.each(Code::database, [&](const ScriptFacts& script, Line line) {
    const DatabaseAccess access = DatabaseAccess::of(script.lines()[line]);
    if (!access.reads && !access.text && divides(access.assignment) &&
        value_of(check, script, access.value, line) == 0)
      report(script, line);
  });
}

}  // namespace

constinit const Rule rule{
    .name = "zero-divisor",
    .summary = {"A division or remainder by a constant 0", "定数の 0 での割り算や余り"},
    .explanation =
        {"The engine shows no error: it divides by 1 instead, so the quotient is the "
         "number itself and the remainder is 0. A divisor such as `1 / 2` is 0 too, "
         "unless real-number mode is on, and so is a variable that the event has just set to 0.",
         "エラーは表示されず、代わりに 1 で割ります。商は元の数のまま、余りは 0 "
         "になります。実数計算でなければ、`1 / 2` のような割る数も 0 です。直前に 0 "
         "を代入した変数も対象です。"},
    .bad = R"x([121][4,0]<0>(2000000,2000001,0,12288)())x",
    .good = R"x([121][4,0]<0>(2000000,2000001,2,12288)())x",
    .check = find,
};

}  // namespace wolfev::rules::zero_divisor
