#include <algorithm>
#include <utility>

#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"
#include "analyzer/self_flow.hpp"
#include "model/views/set_variable.hpp"

namespace wolfev::rules::slow_operation {
namespace {

struct FastEqual {
  Message help;
  /// How many fast commands it takes.
  int commands = 1;
};

bool is_in(const Operand& operand, Bank bank) {
  const std::optional<Variable> variable = Variable::at(operand.value);
  return !operand.constant() && !operand.indirect && variable && variable->bank == bank;
}

/// Takes away the one thing that makes it slow, if there is a rewrite for that.
std::optional<FastEqual> simplify(SetVariable& operation, const ScriptRef& script) {
  constexpr std::int32_t longest_run = 19;
  const bool is_copy = operation.op == Operator::add && operation.right.constant() == 0;
  if (operation.range && *operation.range <= longest_run) {
    const int count = std::max(*std::exchange(operation.range, std::nullopt), 0) + 1;
    return FastEqual{
        message("set the {} variables one by one", "{} 個の変数に、1つずつ代入してください", count),
        count};
  }
  if (operation.left.literal || operation.right.literal) {
    const bool is_large =
        is_address(*std::max(operation.left.constant(), operation.right.constant()));
    const std::int32_t value =
        std::exchange(operation.left, {operation.left.constant() ? 0 : operation.left.value}).value;
    operation.right = {operation.right.constant() ? 0 : operation.right.value};
    if (!is_large)
      return FastEqual{message("untick \"Don't call data\" (データを呼ばない)",
                               "「データを呼ばない」のチェックを外してください")};
    if (is_copy)
      return FastEqual{message("write 0 - (-{}) in place of \"Don't call data\" (データを呼ばない)",
                               "「データを呼ばない」の代わりに、0 - (-{}) と書いてください",
                               value)};
    return std::nullopt;
  }
  if (is_in(operation.left, Bank::random) && is_copy) {
    operation.left = {};
    return FastEqual{message("draw with the operator ～ in place of 8000000 + X",
                             "8000000 + X の代わりに、演算子の「～」を使ってください"),
                     3};
  }
  bool renamed = false;
  for (Operand* operand : {&operation.target, &operation.left, &operation.right}) {
    const auto index =
        is_in(*operand, Bank::common_self) ? own_self_index(operand->value, script) : std::nullopt;
    if (index)
      operand->value = Variable{Bank::own_self, 0, static_cast<std::int32_t>(*index)}.address();
    renamed |= index.has_value();
  }
  if (!renamed) return std::nullopt;
  return FastEqual{
      message("name this event's own variable as CSelf, not as 15000000 + …",
              "自分のセルフ変数は、15000000 台ではなく「このコモンEvセルフ」で指定してください")};
}

void find(Check& check) {
  const FastPath& fast_path = check.facts.fast_path();
  check.each(Code::set_variable, [&](const ScriptFacts& script, Line line) {
    if (check.tempo.ticks(script, line) <= 0) return;
    SetVariable operation = SetVariable::of(script.lines()[line]);
    if (fast_path.path_of(script.ref(), operation) != wolf::Path::slow || operation.left.indirect ||
        operation.right.indirect)
      return;
    const std::optional<FastEqual> equal = simplify(operation, script.ref());
    if (!equal || fast_path.path_of(script.ref(), operation) != wolf::Path::fast) return;
    const CommandCosts prices = check.facts.costs_in(script);
    const auto waste = check.hot_waste(
        script, line, prices.of(line) - prices[Figure::assignment] * equal->commands);
    if (!waste) return;
    check.report(script, {.line = line,
                          .message = message(
                              "this operation is off the engine's fast path, but has a fast equal",
                              "この変数操作は高速化の対象外ですが、同じ意味の速い書き方があります"),
                          .help = equal->help,
                          .waste = waste});
  });
}

}  // namespace

constinit const Rule rule{
    .name = "slow-operation",
    .summary = {"A slow variable operation, in code that runs every frame, that has a fast equal",
                "毎フレーム実行されるコードにある、速い書き方に直せる変数操作"},
    .explanation =
        {"A plain operation in a common event costs 1. Any option, or an operand other than a "
         "constant, a number CSelf or a normal variable, makes it 5.6 or more on Game.exe 2.10; a "
         "range of ten variables costs 50. The fast form wraps round at 32 bits where the slow one "
         "stops at ±2,000,000,000.",
         "コモンイベントの単純な変数操作の負荷は 1 です。オプションを使ったり、定数、数値の "
         "CSelf、通常・予備変数以外を使ったりすると、Game.exe 2.10 では 5.6 以上になります。10 "
         "個の連続代入は 50 です。なお、遅い方式は ±20億で止まりますが、速い方式は 32 "
         "ビットで一周します。"},
    .bad = R"x(TRIGGER=35
[179][1,0]<0>(50)()
[121][5,0]<1>(1600010,0,0,65536,1)()
[0][0,0]<1>()()
[498][0,0]<0>()())x",
    .good = R"x(TRIGGER=35
[179][1,0]<0>(50)()
[121][4,0]<1>(1600010,0,0,0)()
[121][4,0]<1>(1600011,0,0,0)()
[0][0,0]<1>()()
[498][0,0]<0>()())x",
    .check = find,
};

}  // namespace wolfev::rules::slow_operation
