#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"

namespace wolfev::rules::db_kind_mismatch {
namespace {

/// Whether the value that is read or written is a string, where that is known.
std::optional<bool> uses_string(const DatabaseAccess& access) {
  if (access.text) return true;
  if (access.value.indirect || Cell::at(access.value.value)) return std::nullopt;
  const std::optional<Variable> variable = Variable::at(access.value.value);
  return variable && variable->is_string();
}

void find(Check& check) {
  if (check.engine() == Engine::v3_5) return;
  check.each(Code::database, [&](const ScriptFacts& script, Line line) {
    const DatabaseAccess access = DatabaseAccess::of(script.lines()[line]);
    if (access.form != DatabaseAccess::Form::cell) return;
    const std::optional<bool> field = check.facts.database_keys().find(access).holds_string();
    const std::optional<bool> value = uses_string(access);
    if (!field || !value || field == value) return;
    constexpr Phrase string{"string", "文字列"};
    constexpr Phrase number{"number", "数値"};
    check.report(
        script,
        {.line = line,
         .message = message(
             "this field holds a {}, but is used as a {}; before 3.50 that is an error",
             "この項目は{}ですが、{}として使われています。Ver3.50 より前ではエラーになります",
             *field ? string : number, *field ? number : string),
         .help = message("use a {} variable; CSelf5 to CSelf9 are strings",
                         "{}の変数を使ってください（CSelf5～9 は文字列です）",
                         *field ? string : number)});
  });
}

}  // namespace

constinit const Rule rule{
    .name = "db-kind-mismatch",
    .level = Level::error,
    .summary = {"A number field used as a string, or the reverse, on an engine that refuses it",
                "数値の項目を文字列として（またはその逆で）使うDB操作"},
    .explanation = {"Before 3.50 the engine shows an error and does nothing. From 3.50 it converts "
                    "the value, so this rule is off there.",
                    "Ver3.50 より前ではエラーが表示され、何も行われません。3.50 "
                    "以降は自動で変換されるので、このルールは働きません。"},
    .bad = R"x([250][5,4]<0>(0,0,0,332288,1600005)("","Items","","Price"))x",
    .good = R"x([250][5,4]<0>(0,0,0,332288,1600010)("","Items","","Price"))x",
    .check = find,
};

}  // namespace wolfev::rules::db_kind_mismatch
