#include <unordered_map>
#include <unordered_set>

#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"

namespace wolfev::rules::duplicate_label {
namespace {

void find(Check& check) {
  for (const ScriptFacts& script : check.scripts()) {
    const auto may_repeat = [](const Landmarks::NamedLabel& label) {
      return label.is_shadowed || !label.name.is_plain;
    };
    if (script.lines_with(Code::label).size() < 2 ||
        std::ranges::none_of(script.landmarks().labels(), may_repeat))
      continue;
    std::unordered_set<std::string_view> jumped_to;
    bool any_is_computed = false;
    for (const Line line : script.lines_with(Code::jump)) {
      const Literal& name = script.jump_name(line);
      any_is_computed |= !name.is_plain;
      jumped_to.insert(name.text);
    }
    std::unordered_map<std::string_view, Line> first;
    for (const auto& [line, name, is_shadowed] : script.landmarks().labels()) {
      const auto [earlier, is_new] = first.emplace(name.text, line);
      if (is_new) continue;
      check.report(script,
                   {.line = line,
                    .related = {earlier->second},
                    .message = message(
                        "line {1} has the label \"{0}\" too, and every jump goes there",
                        "「{0}」というラベルは {1} 行目にもあり、ジャンプは必ずそちらへ飛びます",
                        name.text, earlier->second),
                    .help = message(
                        "rename this one and the jumps that mean it, or delete it",
                        "このラベルと、ここへ飛ぶはずのジャンプの名前を変えるか、削除してください"),
                    .level = any_is_computed || jumped_to.contains(name.text) ? Level::warning
                                                                              : Level::note});
    }
  }
}

}  // namespace

constinit const Rule rule{
    .name = "duplicate-label",
    .summary = {"Two labels of one event with the same name", "1つのイベントにある同名のラベル"},
    .explanation = {"A jump goes to the first label of that name from the top of the event, "
                    "wherever the jump stands. The second is never reached. This often follows "
                    "from pasting the same code twice. If nothing jumps to it, this is a note.",
                    "ジャンプは、どこから飛んでも、イベントの先頭から探して最初の同名ラベルへ行きま"
                    "す。2つ目には届きません。同じコードを2回貼り付けたときによく起こります。そこへ"
                    "飛ぶジャンプがなければ「参考」になります。"},
    .bad = R"x([212][0,1]<0>()("next")
[180][1,0]<0>(1)()
[213][0,1]<0>()("next")
[121][4,0]<0>(2000001,1,0,256)()
[212][0,1]<0>()("next"))x",
    .good = R"x([212][0,1]<0>()("next")
[180][1,0]<0>(1)()
[213][0,1]<0>()("next 2")
[121][4,0]<0>(2000001,1,0,256)()
[212][0,1]<0>()("next 2"))x",
    .check = find,
};

}  // namespace wolfev::rules::duplicate_label
