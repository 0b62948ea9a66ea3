#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"
#include "model/suggestion.hpp"
#include "model/views/call.hpp"

namespace wolfev::rules::missing_callee {
namespace {

Finding missing_name(const Check& check, const std::string& name, bool may_suggest) {
  std::vector<std::string_view> names;
  for (const wolf::Event& event : may_suggest ? std::span(check.facts.game().events().all())
                                              : std::span<const wolf::Event>()) {
    if (event.is_common()) names.push_back(event.name);
  }
  return {
      .message = message("no common event is named \"{}\", so this call does nothing",
                         "「{}」という名前のコモンイベントはないため、何も呼び出されません", name),
      .help = suggest(name, names)
                  .value_or(message("import the event, or pick the right one in the dialog",
                                    "そのイベントを読み込むか、ダイアログで選び直してください"))};
}

Message missing_number(const Call& call, const ScriptFacts& script) {
  const CallTarget& target = call.target;
  switch (target.kind) {
    case CallTarget::Kind::map_event:
      return message("this map has no event {} with a page {}",
                     "このマップに Ev{} のページ {} はありません", target.number, call.page.value);
    case CallTarget::Kind::variable:
      return message("the variable holds a number that names no event",
                     "変数の値に対応するイベントがありません");
    default: break;
  }
  const std::int64_t base = target.kind == CallTarget::Kind::relative ? script.ref().event_id() : 0;
  return message("there is no common event {}", "コモンイベント {} はありません",
                 base + target.number);
}

void find(Check& check) {
  // Each suggestion compares every event's name.
  int suggestions_left = 50;
  check.each_call([&](const ScriptFacts& script, const CallSite& site) {
    if (site.is_open || !site.callees.empty()) return;
    const Call call = Call::of(script.lines()[site.line]);
    Finding finding =
        call.target.kind == CallTarget::Kind::name
            ? missing_name(check, decode(call.target.name, script.ref().file->encoding),
                           suggestions_left-- > 0)
            : Finding{.message = missing_number(call, script),
                      .help = message("pick the right event in the dialog",
                                      "ダイアログで、呼び出すイベントを選び直してください")};
    finding.line = site.line;
    check.report(script, std::move(finding));
  });
}

}  // namespace

constinit const Rule rule{
    .name = "missing-callee",
    .level = Level::error,
    .summary = {"A call or reservation of a name, ID or page that does not exist",
                "存在しない名前、ID、ページの呼び出しや予約"},
    .explanation = {"Game.exe 2.10 shows no error: the call does nothing, and a variable that "
                    "should receive its result keeps its old value. It usually follows from "
                    "renaming or deleting an event, or from importing only part of a set.",
                    "Game.exe 2.10 "
                    "はエラーを表示しません。何も呼び出されず、結果を受け取る変数は前の値のままにな"
                    "ります。イベントの名前を変えたり削除したりしたときや、一式のうち一部だけを読み"
                    "込んだときに起こります。"},
    .bad = R"x([300][2,1]<0>(0,0)("Draw HP")

COMMON_NAME=Draw HP bar
[121][4,0]<0>(2000001,1,0,256)())x",
    .good = R"x([300][2,1]<0>(0,0)("Draw HP bar")

COMMON_NAME=Draw HP bar
[121][4,0]<0>(2000001,1,0,256)())x",
    .check = find,
};

}  // namespace wolfev::rules::missing_callee
