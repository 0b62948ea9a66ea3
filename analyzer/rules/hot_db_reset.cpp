#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"

namespace wolfev::rules::hot_db_reset {
namespace {

void find(Check& check) {
  check.each(Code::database, [&](const ScriptFacts& script, Line line) {
    if (check.tempo.ticks(script, line) <= 0) return;
    const DatabaseAccess access = DatabaseAccess::of(script.lines()[line]);
    if (access.form != DatabaseAccess::Form::reset_type) return;
    const std::size_t cells = check.facts.database_keys().cells_reset_by(access);
    const auto waste =
        check.hot_waste(script, line, check.facts.costs_in(script).database(access, cells));
    if (cells == 0 || !waste) return;
    check.report(
        script,
        {.line = line,
         .message = message("this resets all {} cells of a type",
                            "タイプ全体の {} 個の値を初期化しています", cells),
         .help = message("keep a count of the records in use, and reset only that count",
                         "使用中のデータ数を変数で管理して、その変数だけを 0 に戻してください"),
         .waste = waste});
  });
}

}  // namespace

constinit const Rule rule{
    .name = "hot-db-reset",
    .summary = {"Resetting a whole database type every frame",
                "毎フレームの、DBタイプ全体の初期化"},
    .explanation = {"On Game.exe 2.10 a reset costs about 2.35 for each cell, used or not: 4,700 "
                    "for 200 records of 11 fields, which is 4% of a frame.",
                    "Game.exe 2.10 での初期化の負荷は、使っていない分も含めて、値1つあたり約 2.35 "
                    "です。11 項目 × 200 データなら 4,700 で、1フレームの 4% にあたります。"},
    .bad = R"x(TRIGGER=35
[250][5,4]<0>(1,-2,0,0,0)("","","",""))x",
    .good = R"x(TRIGGER=35
[121][4,0]<0>(2000000,0,0,0)())x",
    .check = find,
};

}  // namespace wolfev::rules::hot_db_reset
