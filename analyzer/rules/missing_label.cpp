#include <ranges>

#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"
#include "model/suggestion.hpp"

namespace wolfev::rules::missing_label {
namespace {

Message help_for(const ScriptFacts& script, const std::string& name) {
  constexpr std::size_t most_compared = 100;
  std::vector<std::string_view> names;
  for (const Landmarks::NamedLabel& label :
       script.landmarks().labels() | std::views::take(most_compared)) {
    names.push_back(label.name.text);
  }
  return suggest(name, names)
      .value_or(
          message("add the label to this event: a jump cannot reach another event",
                  "このイベントにラベルを置いてください。ほかのイベントのラベルには飛べません"));
}

void find(Check& check) {
  check.each(Code::jump, [&](const ScriptFacts& script, Line line) {
    if (!script.is_whole_event() || script.control_flow() == nullptr) return;
    const Literal& name = script.jump_name(line);
    if (!script.landmarks().candidates(line).empty()) return;
    check.report(script,
                 {.line = line,
                  .message = message(
                      "this event has no label \"{}\", so the jump does nothing",
                      "このイベントに「{}」というラベルはないため、どこへも飛びません", name.text),
                  .help = help_for(script, name.text)});
  });
}

}  // namespace

constinit const Rule rule{
    .name = "missing-label",
    .level = Level::error,
    .summary = {"A jump to a label that its event does not have", "存在しないラベルへのジャンプ"},
    .explanation =
        {"The engine shows no error: it goes on with the next line. Names must match exactly, in "
         "letter case and spaces too, and the label must be in the same event.",
         "エラーは表示されず、そのまま次の行へ進みます。ラベル名は大文字・小文字や空白まで一致して"
         "いる必要があり、同じイベントの中になければなりません。"},
    .bad = R"x([213][0,1]<0>()("End")
[121][4,0]<0>(2000001,1,0,256)()
[212][0,1]<0>()("end"))x",
    .good = R"x([213][0,1]<0>()("end")
[121][4,0]<0>(2000001,1,0,256)()
[212][0,1]<0>()("end"))x",
    .check = find,
};

}  // namespace wolfev::rules::missing_label
