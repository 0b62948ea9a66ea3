#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"
#include "model/views/condition.hpp"

namespace wolfev::rules::untested_arm {
namespace {

void find(Check& check) {
  const FastPath& fast_path = check.facts.fast_path();
  check.each(Code::number_condition, [&](const ScriptFacts& script, Line line) {
    if (count_tests(script.lines()[line]) <= FastPath::most_tried_tests) return;
    // Whether it is fast depends on every condition before it.
    if (!check.facts.knows_common_events() || !fast_path.is_fast_condition(script.ref(), line))
      return;
    const NumberCondition condition = NumberCondition::of(script.lines()[line]);
    const std::size_t tried = fast_path.tests_tried(condition);
    if (tried == condition.tests.size()) return;
    check.report(
        script,
        {.line = line,
         .message = message(
             "Game.exe 2.10 tries only the first {} of these {} tests, and takes the rest as false",
             "Game.exe 2.10 は、この {1} 個の条件のうち最初の {0} "
             "個しか判定せず、残りは不成立とみなします",
             tried, condition.tests.size()),
         .help = message(
             "put the other tests in a second condition, in the \"Else\" arm (上記以外の場合)",
             "残りの条件は、「上記以外の場合」の中の別の条件分岐に分けてください")});
  });
}

}  // namespace

constinit const Rule rule{
    .name = "untested-arm",
    .level = Level::error,
    .summary = {"A condition's arm that the engine never tests", "エンジンが判定しない分岐"},
    .explanation = {"The 2.x editor offers three tests, but pasted code can have more. On Game.exe "
                    "2.10, a condition that takes the fast path tries only the first three. Code "
                    "written for 3.x, which offers four, meets this when it is brought back.",
                    "Ver2 "
                    "のエディターで作れる条件は3つまでですが、貼り付けたコードはそれ以上持てます。G"
                    "ame.exe 2.10 では、高速化された条件分岐は最初の3つしか判定しません。4つ作れる "
                    "Ver3 のコードを持ち込んだときに起こります。"},
    .bad = R"x([111][13,0]<0>(4,2000000,1,2,2000000,2,2,2000000,3,2,2000000,4,2)()
[401][1,0]<0>(1)()
[0][0,0]<1>()()
[401][1,0]<0>(2)()
[0][0,0]<1>()()
[401][1,0]<0>(3)()
[0][0,0]<1>()()
[401][1,0]<0>(4)()
[101][0,1]<1>()("Four")
[0][0,0]<1>()()
[499][0,0]<0>()())x",
    .good = R"x([111][10,0]<0>(19,2000000,1,2,2000000,2,2,2000000,3,2)()
[401][1,0]<0>(1)()
[0][0,0]<1>()()
[401][1,0]<0>(2)()
[0][0,0]<1>()()
[401][1,0]<0>(3)()
[0][0,0]<1>()()
[420][1,0]<0>(0)()
[111][4,0]<1>(1,2000000,4,2)()
[401][1,0]<1>(1)()
[101][0,1]<2>()("Four")
[0][0,0]<2>()()
[499][0,0]<1>()()
[0][0,0]<1>()()
[499][0,0]<0>()())x",
    .check = find,
};

}  // namespace wolfev::rules::untested_arm
