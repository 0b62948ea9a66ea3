#include <algorithm>
#include <array>

#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"
#include "model/suggestion.hpp"

namespace wolfev::rules::missing_db_entry {
namespace {

using Key = DatabasePlace::Key;

Message help_for(const Check& check, const DatabasePlace& place, const std::string& name,
                 bool may_suggest) {
  const Database& database = check.facts.project().databases[place.database];
  std::vector<std::string> names;
  if (may_suggest && place.missing == Key::type) {
    for (const DatabaseType& type : database.types)
      names.push_back(decode(type.name, database.encoding));
  } else if (may_suggest && place.missing == Key::field) {
    for (const std::string_view field : place.table->field_names)
      names.push_back(decode(field, database.encoding));
  }
  return suggest(name, std::vector<std::string_view>(names.begin(), names.end()))
      .value_or(message("add it to the database, or pick the right one in the dialog",
                        "データベースに追加するか、ダイアログで選び直してください"));
}

void check_access(Check& check, const ScriptFacts& script, Line line, const DatabaseAccess& access,
                  bool loads_tables) {
  using Form = DatabaseAccess::Form;
  const DatabasePlace place = check.facts.database_keys().find(access);
  if (!place.missing) return;
  const Selector& key = place.missing == Key::type     ? access.type
                        : place.missing == Key::record ? access.record
                                                       : access.field;
  // Asking for the number of a name is how an event tests for it, from 3.556.
  const bool is_question =
      access.form >= Form::identify_type && key.name && check.engine() == Engine::v3_5;
  if (is_question) return;

  constexpr std::array<Phrase, 3> keys{
      {{"type", "タイプ"}, {"record", "データ"}, {"field", "項目"}}};
  const std::string name = key.name ? decode(*key.name, script.ref().file->encoding) : "";
  const Message which =
      key.name ? message("\"{}\"", "「{}」", name) : message("{}", " {} ", key.number.value);
  const Message owner =
      place.missing == Key::type
          ? message(name_of(place.database))
          : message("type {1} of the {0}", "{0}のタイプ {1} ", name_of(place.database), place.type);
  check.report(
      script, {.line = line,
               .message = message("{0}{1} has no {2} {3}", "{1}には、{2}{3}がありません",
                                  place.missing == Key::type ? "the " : "", owner,
                                  keys[static_cast<std::size_t>(*place.missing)], which),
               .help = help_for(check, place, name, key.name && check.reports.size() < 1000),
               .level = loads_tables && place.missing == Key::record ? Level::note : Level::error});
}

void find(Check& check) {
  // Loading a table from a file can add records.
  const bool loads_tables = std::ranges::any_of(check.scripts(), [](const ScriptFacts& script) {
    return !script.lines_with(Code::database_csv).empty();
  });
  for (const ScriptFacts& script : check.scripts()) {
    each_database_use(script, [&](Line line, const DatabaseAccess& access) {
      if (script.can_run(line)) check_access(check, script, line, access, loads_tables);
    });
  }
}

}  // namespace

constinit const Rule rule{
    .name = "missing-db-entry",
    .level = Level::error,
    .summary = {"A database type, record or field that does not exist",
                "存在しないタイプ、データ、項目へのDB操作"},
    .explanation =
        {"The engine shows an error when the command runs, and leaves its target unchanged. It "
         "usually follows from renaming an entry that events use by name. Game.exe 2.10 hides a "
         "missing type name by using the number stored beside it, which may be any type.",
         "そのコマンドの実行時にエラーが表示され、代入先は変わりません。イベントから名前で使ってい"
         "る項目などを改名したときによく起こります。Game.exe 2.10 "
         "は、タイプ名が見つからないと、一緒に保存された番号を黙って使うため、別のタイプを読むこと"
         "があります。"},
    .bad = R"x([250][5,4]<0>(0,0,0,332288,2000000)("","Items","","Cost"))x",
    .good = R"x([250][5,4]<0>(0,0,0,332288,2000000)("","Items","","Price"))x",
    .check = find,
};

}  // namespace wolfev::rules::missing_db_entry
