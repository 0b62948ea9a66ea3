#include <map>
#include <utility>

#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"
#include "model/views/set_variable.hpp"

namespace wolfev::rules::lost_db_write {
namespace {

/// By changeable type: how surely the game makes it grow.
std::map<std::int32_t, Level> growing_types(const Check& check) {
  std::map<std::int32_t, Level> types;
  check.each(Code::database, [&](const ScriptFacts& script, Line line) {
    const DatabaseAccess access = DatabaseAccess::of(script.lines()[line]);
    const bool writes_record =
        !access.reads && access.form == DatabaseAccess::Form::cell && !access.record.name;
    if (!writes_record || access.database != DatabaseKind::changeable) return;
    const DatabasePlace place = check.facts.database_keys().find(access);
    const std::optional<std::int32_t> record = access.record.number.constant();
    if (place.table == nullptr || (record && std::cmp_less(*record, place.table->record_count)))
      return;
    Level& level = types.try_emplace(place.type, Level::warning).first->second;
    if (record) level = Level::error;
  });
  return types;
}

void find(Check& check) {
  if (check.engine() != Engine::v2) return;
  Lazy<std::map<std::int32_t, Level>> growing;
  check.each(Code::set_variable, [&](const ScriptFacts& script, Line line) {
    if (!script.effects()[line].writes_database) return;
    const SetVariable operation = SetVariable::of(script.lines()[line]);
    const std::optional<Cell> cell = Cell::at(operation.target.value);
    if (!cell || check.facts.fast_path().path_of(script.ref(), operation) != wolf::Path::fast)
      return;
    const auto& types = growing.get([&] { return growing_types(check); });
    const auto type = types.find(cell->type);
    check.report(script, {.line = line,
                          .message = message(
                              "on Game.exe 2.10, this write is lost once type {} has grown past "
                              "its size at the start",
                              "Game.exe 2.10 では、タイプ {} "
                              "のデータ数が開始時より増えると、この書き込みは反映されなくなります",
                              cell->type),
                          .help = message("write the cell with a database command (DB操作)",
                                          "「DB操作」で書き込んでください"),
                          .level = type == types.end() ? Level::note : type->second});
  });
}

}  // namespace

constinit const Rule rule{
    .name = "lost-db-write",
    .level = Level::error,
    .summary = {"A write through a database address to a type that can grow",
                "データ数が増えうるタイプへの、変数呼び出し値での書き込み"},
    .explanation =
        {"Writing to 1100000000 + … is fast (1.1 against 3.8), because Game.exe 2.10 finds the "
         "cell once, at the start. When the type grows, the table moves and such writes are "
         "silently lost. This is an error if the game surely makes the type grow, a warning if it "
         "writes to records given by a variable, and otherwise a note.",
         "1100000000 以上の変数呼び出し値への書き込みが速い（DB操作の 3.8 に対して "
         "1.1）のは、Game.exe 2.10 "
         "が起動時に書き込み先を決めてしまうからです。データ数が増えると表が移動し、書き込みは黙っ"
         "て失われます。確実に増える場合はエラー、変数で指定したデータへの書き込みがある場合は警告"
         "、それ以外は「参考」になります。"},
    .bad = R"x([250][5,4]<0>(0,9,0,0,1)("","","","")
[121][4,0]<0>(1100000000,50,0,0)())x",
    .good = R"x([250][5,4]<0>(0,9,0,0,1)("","","","")
[250][5,4]<0>(0,0,0,0,50)("","","",""))x",
    .check = find,
};

}  // namespace wolfev::rules::lost_db_write
