#include <algorithm>
#include <utility>

#include "analyzer/check.hpp"
#include "analyzer/loop_shape.hpp"
#include "analyzer/rule.hpp"
#include "model/views/condition.hpp"
#include "runtime/calculation.hpp"

namespace wolfev::rules::shadowed_arm {
namespace {

/// Whether two readings in a row give the same value.
bool is_steady(const Operand& operand) {
  const std::optional<Variable> variable = Variable::at(operand.value);
  return operand.constant() || !variable || variable->bank != Bank::random;
}

/// Whether some value passes that test, and none of those above it.
bool can_be_first(const FixedList<NumberTest>& tests, std::size_t position) {
  const NumberTest& test = tests[position];
  if (!is_steady(test.left) || !is_steady(test.right)) return true;
  FixedList<NumberTest> rivals;
  FixedList<std::int64_t> bounds;
  for (const NumberTest& other : std::span(tests.begin(), position + 1)) {
    if (other.left != test.left) continue;
    const bool is_rival = &other != &test;
    if (is_rival && other.right == test.right && other.comparison == test.comparison) return false;
    const std::optional<std::int32_t> bound = other.right.constant();
    if (!bound || other.comparison > Comparison::not_equal) {
      if (!is_rival) return true;
      continue;
    }
    if (is_rival) rivals.push_back(other);
    bounds.push_back(*bound);
  }
  const auto is_first_for = [&](std::int64_t value) {
    const auto passes = [&](const NumberTest& one) {
      return wolf::holds(static_cast<std::int32_t>(value), one.comparison, one.right.value);
    };
    return std::in_range<std::int32_t>(value) && passes(test) &&
           std::ranges::none_of(rivals, passes);
  };
  // A comparison with a constant changes its answer only next to that constant.
  return rivals.empty() || std::ranges::any_of(bounds, [&](std::int64_t bound) {
           return is_first_for(bound) || is_first_for(bound - 1) || is_first_for(bound + 1);
         });
}

bool can_be_first(const FixedList<StringTest>& tests, std::size_t position) {
  const StringTest& test = tests[position];
  return std::none_of(tests.begin(), tests.begin() + position, [&](const StringTest& other) {
    const bool same_right = test.right.is_literal ? other.right.text == test.right.text
                                                  : other.right.address == test.right.address;
    return other.left == test.left && other.comparison == test.comparison &&
           other.right.is_literal == test.right.is_literal && same_right;
  });
}

template <class Condition>
void check_arms(Check& check, const ScriptFacts& script, Line line) {
  if (count_tests(script.lines()[line]) < 2 || script.control_flow() == nullptr) return;
  const Condition condition = Condition::of(script.lines()[line]);
  Line arm = script.outline().after(line + 1);
  for (std::size_t position = 1; position < condition.tests.size();
       ++position, arm = script.outline().after(arm)) {
    if (can_be_first(condition.tests, position) || only_filler_from(script, arm + 1)) continue;
    check.report(
        script,
        {.line = arm,
         .related = {line},
         .message = message(
             "arm {} never runs: whenever its test holds, an arm above it is taken",
             "【{}】の分岐は実行されません。この条件が成り立つときは、必ず上の分岐が先に選ばれます",
             position + 1),
         .help =
             message("only the first arm that holds runs, so put the narrowest test first",
                     "最初に成り立った分岐だけが実行されるので、狭い条件から順に並べてください")});
  }
}

void find(Check& check) {
  check.each(Code::number_condition, [&](const ScriptFacts& script, Line line) {
    check_arms<NumberCondition>(check, script, line);
  });
  check.each(Code::string_condition, [&](const ScriptFacts& script, Line line) {
    check_arms<StringCondition>(check, script, line);
  });
}

}  // namespace

constinit const Rule rule{
    .name = "shadowed-arm",
    .summary = {"A condition's arm that an arm above it always takes",
                "上の分岐に必ず先を越される分岐"},
    .explanation =
        {"A condition tries its tests from the top, and runs only the first arm that holds. With "
         "\"10 or more\" above \"50 or more\", the second arm can never run.",
         "条件分岐は上から順に判定し、最初に成り立った分岐だけを実行します。「10 以上」の下に「50 "
         "以上」があると、2つ目は決して実行されません。"},
    .bad = R"x([111][7,0]<0>(2,2000000,10,1,2000000,50,1)()
[401][1,0]<0>(1)()
[101][0,1]<1>()("Good")
[0][0,0]<1>()()
[401][1,0]<0>(2)()
[101][0,1]<1>()("Great")
[0][0,0]<1>()()
[499][0,0]<0>()())x",
    .good = R"x([111][7,0]<0>(2,2000000,50,1,2000000,10,1)()
[401][1,0]<0>(1)()
[101][0,1]<1>()("Great")
[0][0,0]<1>()()
[401][1,0]<0>(2)()
[101][0,1]<1>()("Good")
[0][0,0]<1>()()
[499][0,0]<0>()())x",
    .check = find,
};

}  // namespace wolfev::rules::shadowed_arm
