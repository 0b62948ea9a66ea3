#include <cstdlib>

#include "analyzer/check.hpp"
#include "analyzer/constants.hpp"
#include "analyzer/rule.hpp"
#include "model/views/set_variable.hpp"

namespace wolfev::rules::constant_overflow {
namespace {

std::optional<std::int64_t> exact(std::int64_t left, Operator op, std::int64_t right) {
  if (op == Operator::add) return left + right;
  if (op == Operator::subtract) return left - right;
  return op == Operator::multiply ? std::optional(left * right) : std::nullopt;
}

std::optional<Operator> operator_of(Assignment assignment) {
  if (assignment == Assignment::add) return Operator::add;
  if (assignment == Assignment::subtract) return Operator::subtract;
  return assignment == Assignment::multiply ? std::optional(Operator::multiply) : std::nullopt;
}

void check_line(Check& check, const ScriptFacts& script, Line line) {
  const SetVariable operation = SetVariable::of(script.lines()[line]);
  const std::optional<Operator> assigns = operator_of(operation.assignment);
  // Only a product, or a very large constant, can overflow from the values that authors type.
  const auto is_large = [](const Operand& operand) {
    return std::abs(std::int64_t{operand.constant().value_or(0)}) >= first_address;
  };
  const bool multiplies = operation.op == Operator::multiply || assigns == Operator::multiply;
  if (!multiplies && !is_large(operation.left) && !is_large(operation.right)) return;
  const wolf::Path path = check.facts.fast_path().path_of(script.ref(), operation);
  if (path == wolf::Path::real || operation.limited || operation.range ||
      operation.assignment == Assignment::angle)
    return;

  // Every product in the game is asked about, and one formula's lines stand together.
  constexpr int reach = 8;
  ConstantFinder constants(script, check.facts.fast_path(), reach);
  const auto overflows = [&](std::int32_t left, Operator op, std::int32_t right) {
    wolf::Random unused;
    const std::int64_t wanted = *exact(left, op, right);
    const std::int32_t stored = wolf::operate(path, left, op, right, unused);
    if (stored == wanted) return false;
    check.report(
        script,
        {.line = line,
         .message = message("the result here is {}, which does not fit: the engine makes it {}",
                            "計算結果の {} は範囲を超えるため、{} になります", wanted, stored),
         .help = message("divide before multiplying, or keep the number in smaller units",
                         "先に割ってから掛けるか、単位を大きくして値を小さくしてください")});
    return true;
  };
  const std::optional<std::int32_t> right = constants.value(operation.right, line);
  const std::optional<std::int32_t> left =
      right ? constants.value(operation.left, line) : std::nullopt;
  if (!left || !exact(*left, operation.op, *right) || overflows(*left, operation.op, *right) ||
      !assigns)
    return;
  if (const std::optional<std::int32_t> target = constants.value(operation.target, line)) {
    overflows(*target, *assigns, static_cast<std::int32_t>(*exact(*left, operation.op, *right)));
  }
}

void find(Check& check) {
  check.each(Code::set_variable,
             [&](const ScriptFacts& script, Line line) { check_line(check, script, line); });
}

}  // namespace

constinit const Rule rule{
    .name = "constant-overflow",
    .summary = {"Constants whose result does not fit in a variable",
                "結果が変数の範囲を超える、定数どうしの計算"},
    .explanation =
        {"What happens depends on the path that the command takes. A plain operation in a common "
         "event wraps round at 32 bits, often to a negative number. With any option ticked, and in "
         "a map event, it stops at ±2,000,000,000.",
         "どうなるかは、そのコマンドの処理方式で決まります。コモンイベントの単純な変数操作は 32 "
         "ビットで一周し、多くは負の数になります。オプションにチェックがある場合やマップイベントで"
         "は、±20億で止まります。"},
    .bad = R"x([121][4,0]<0>(2000000,100000,50000,8192)()
[121][4,0]<0>(2000000,100,0,1024)())x",
    .good = R"x([121][4,0]<0>(2000000,100000,100,12288)()
[121][4,0]<0>(2000000,50000,0,768)())x",
    .check = find,
};

}  // namespace wolfev::rules::constant_overflow
