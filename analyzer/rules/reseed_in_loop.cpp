#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"
#include "model/views/set_variable.hpp"

namespace wolfev::rules::reseed_in_loop {
namespace {

void find(Check& check) {
  const std::int32_t seed = wolf::seed_variable.address();
  check.each(Code::set_variable, [&](const ScriptFacts& script, Line line) {
    if (!script.effects()[line].touches_world) return;
    const SetVariable operation = SetVariable::of(script.lines()[line]);
    if (operation.target != Operand{seed}) return;
    // A seed that is worked out for each iteration is deliberate; the clock is not one.
    const auto is_fixed = [](const Operand& operand) {
      const std::optional<Variable> variable = Variable::at(operand.value);
      return operand.constant() || (variable && variable->bank == Bank::system);
    };
    const bool is_same = operation.assignment == Assignment::set &&
                         operation.op != Operator::random && is_fixed(operation.left) &&
                         is_fixed(operation.right) && !script.effects()[line].may_read(seed);
    const Rhythm::Pace pace = check.tempo.rhythm(script).at(line);
    const bool repeats = pace.passes.count > 1 ||
                         (pace.clock == Rhythm::Clock::own && operation.left.constant() > 0);
    if (!is_same || !repeats) return;
    check.report(script,
                 {.line = line,
                  .message = message(
                      "this loop seeds the random numbers again on every iteration, so they repeat",
                      "ループのたびに乱数のシードを設定し直しているため、同じ乱数が繰り返されます"),
                  .help = message("set the seed once, above the loop",
                                  "シードは、ループの前で1回だけ設定してください")});
  });
}

}  // namespace

constinit const Rule rule{
    .name = "reseed-in-loop",
    .summary = {"Seeding the random numbers again and again in a loop",
                "ループの中での、乱数のシードの再設定"},
    .explanation =
        {"The same seed gives the same numbers, so every iteration draws the same ones. A seed of "
         "0 asks for a new seed from 2.20, but doing that several times in one frame gives poor "
         "numbers, and on 2.10 every later draw is the lowest value.",
         "シードが同じなら乱数も同じなので、毎回同じ値が出ます。Ver2.20 以降、シードの 0 "
         "は「新しいシードを選ぶ」という意味ですが、1フレームに何度も行うと乱数が偏ります。2.10 "
         "では、それ以降の乱数がすべて最小値になります。"},
    .bad = R"x([179][1,0]<0>(10)()
[121][4,0]<1>(9000110,1234,0,0)()
[121][4,0]<1>(2000000,1,6,24832)()
[0][0,0]<1>()()
[498][0,0]<0>()())x",
    .good = R"x([121][4,0]<0>(9000110,1234,0,0)()
[179][1,0]<0>(10)()
[121][4,0]<1>(2000000,1,6,24832)()
[0][0,0]<1>()()
[498][0,0]<0>()())x",
    .check = find,
};

}  // namespace wolfev::rules::reseed_in_loop
