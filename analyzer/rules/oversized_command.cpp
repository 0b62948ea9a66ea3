#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"
#include "model/views/choices.hpp"
#include "model/views/condition.hpp"

namespace wolfev::rules::oversized_command {
namespace {

// The editor pastes more without a word, and then cannot load the file that it saves.
constexpr std::size_t most_ints = 126;
constexpr std::size_t most_strings = 127;
constexpr std::size_t most_choices = 12;

std::optional<Message> fault_of(const Check& check, const ScriptFacts& script, Line line) {
  const Command& command = script.lines()[line];
  if (command.ints().size() > most_ints || command.strings().size() > most_strings) {
    return message(
        "a command with more than {} numbers or {} strings makes the saved file unreadable",
        "数値が {} 個、文字列が {} "
        "個を超えるコマンドがあると、保存したファイルが読み込めなくなります",
        most_ints, most_strings);
  }
  if (command.code() == Code::choices && Choices::of(command).texts.size() > most_choices) {
    return message("a choice can have {} answers at most", "選択肢は {} 個までです", most_choices);
  }
  if (command.code() != Code::number_condition || count_tests(command) < FastPath::fatal_test_count)
    return std::nullopt;
  if (!check.facts.profile().fast_conditions_try_three ||
      !check.facts.fast_path().is_fast_condition(script.ref(), line))
    return std::nullopt;
  return message("with a condition of {} tests, Game.exe 2.10 does not start",
                 "条件が {} 個ある条件分岐があると、Game.exe 2.10 は起動しません",
                 count_tests(command));
}

void find(Check& check) {
  for (const ScriptFacts& script : check.scripts()) {
    for (Line line = 0; line < script.lines().size(); ++line) {
      std::optional<Message> fault = fault_of(check, script, line);
      if (!fault) continue;
      check.report(script, {.line = line,
                            .message = std::move(*fault),
                            .help = message("split it into several commands",
                                            "複数のコマンドに分けてください")});
    }
  }
}

}  // namespace

constinit const Rule rule{
    .name = "oversized-command",
    .level = Level::error,
    .summary = {"A command with more arguments or arms than the editor or the engine can take",
                "エディターやエンジンが扱える数を超えた引数や分岐"},
    .explanation =
        {"Pasted code can hold what the dialogs cannot make. A command with more than 126 numbers "
         "or 127 strings is pasted without an error, and the file that the editor then saves no "
         "longer loads. A fast condition with six or more tests stops Game.exe 2.10 from starting.",
         "貼り付けたコードには、ダイアログでは作れないものも入ります。数値が 126 個、文字列が 127 "
         "個を超えるコマンドは、エラーなしに貼り付けられますが、その後で保存したファイルは読み込め"
         "なくなります。条件が6つ以上ある条件分岐が高速化されると、Game.exe 2.10 は起動しません。"},
    .bad =
        R"x([111][19,0]<0>(6,2000000,1,2,2000000,2,2,2000000,3,2,2000000,4,2,2000000,5,2,2000000,6,2)()
[401][1,0]<0>(1)()
[0][0,0]<1>()()
[401][1,0]<0>(2)()
[0][0,0]<1>()()
[401][1,0]<0>(3)()
[0][0,0]<1>()()
[401][1,0]<0>(4)()
[0][0,0]<1>()()
[401][1,0]<0>(5)()
[0][0,0]<1>()()
[401][1,0]<0>(6)()
[0][0,0]<1>()()
[499][0,0]<0>()())x",
    .good = R"x([111][10,0]<0>(3,2000000,1,2,2000000,2,2,2000000,3,2)()
[401][1,0]<0>(1)()
[0][0,0]<1>()()
[401][1,0]<0>(2)()
[0][0,0]<1>()()
[401][1,0]<0>(3)()
[0][0,0]<1>()()
[499][0,0]<0>()()
[111][10,0]<0>(3,2000000,4,2,2000000,5,2,2000000,6,2)()
[401][1,0]<0>(1)()
[0][0,0]<1>()()
[401][1,0]<0>(2)()
[0][0,0]<1>()()
[401][1,0]<0>(3)()
[0][0,0]<1>()()
[499][0,0]<0>()())x",
    .check = find,
};

}  // namespace wolfev::rules::oversized_command
