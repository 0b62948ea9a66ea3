#include <algorithm>

#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"
#include "model/views/call.hpp"
#include "model/views/condition.hpp"
#include "model/views/control.hpp"
#include "model/views/set_variable.hpp"

namespace wolfev::rules::string_as_number {
namespace {

bool is_string(const Operand& operand) {
  const std::optional<Variable> variable = Variable::at(operand.value);
  return !operand.literal && !operand.indirect && variable && variable->is_string();
}

bool stores_in_string(const Command& command) {
  const SetVariable operation = SetVariable::of(command);
  // A run of self variables passes over the strings.
  return is_string(operation.target) && !operation.range;
}

bool compares_string(const Command& command) {
  return std::ranges::any_of(NumberCondition::of(command).tests, [](const NumberTest& test) {
    return is_string(test.left) || is_string(test.right);
  });
}

bool counts_by_string(const Command& command) {
  return is_string(CountedLoop::of(command).count);
}

bool passes_string(const Command& command) {
  return std::ranges::any_of(Call::of(command).numbers, is_string);
}

void find(Check& check) {
  const auto look_for = [&](Code code, bool (*is_wrong)(const Command&), const Phrase& use) {
    check.each(code, [&](const ScriptFacts& script, Line line) {
      const auto names_string = [](const Access& access) { return is_string({access.address}); };
      if (std::ranges::none_of(script.effects()[line].accesses, names_string) ||
          !is_wrong(script.lines()[line]))
        return;
      check.report(
          script,
          {.line = line,
           .message = message("this {}, which is an error", "{}ため、エラーになります", use),
           .help = message("CSelf5 to CSelf9 are strings: use CSelf10 or above for numbers",
                           "CSelf5～9 は文字列専用です。数値には CSelf10 以降を使ってください")});
    });
  };
  look_for(Code::set_variable, stores_in_string,
           {"stores a number in a string variable", "文字列変数に数値を代入している"});
  // From 3.50 the engine converts some strings to numbers; whether it does so here is not known.
  if (check.engine() == Engine::v3_5) return;
  look_for(Code::number_condition, compares_string,
           {"compares a string variable as a number", "文字列変数を数値として比べている"});
  look_for(Code::counted_loop, counts_by_string,
           {"takes its count from a string variable", "文字列変数をループの回数にしている"});
  for (const Code code : {Code::call_by_id, Code::call_by_name}) {
    look_for(code, passes_string,
             {"passes a string variable as a number", "文字列変数を数値の引数に渡している"});
  }
}

}  // namespace

constinit const Rule rule{
    .name = "string-as-number",
    .level = Level::error,
    .summary = {"A number stored in CSelf5 to CSelf9, or a string variable used as a number",
                "CSelf5～9 への数値の代入や、数値として使われた文字列変数"},
    .explanation =
        {"Self variables 5 to 9 of a common event hold strings. The engine shows an error when a "
         "variable operation stores a number in one, and on Game.exe 2.10 also when one is a loop "
         "count, a number argument or a side of a number condition.",
         "コモンイベントのセルフ変数 5～9 "
         "は文字列です。変数操作で数値を代入するとエラーになります。Game.exe 2.10 "
         "では、ループの回数、数値の引数、条件(変数)に使った場合もエラーです。"},
    .bad = R"x([121][4,0]<0>(1600005,3,0,0)())x",
    .good = R"x([121][4,0]<0>(1600010,3,0,0)())x",
    .check = find,
};

}  // namespace wolfev::rules::string_as_number
