#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"
#include "model/views/set_string.hpp"

namespace wolfev::rules::hot_file_access {
namespace {

void find(Check& check) {
  const auto report = [&](const ScriptFacts& script, Line line) {
    const auto waste = check.hot_waste(script, line, check.facts.profile()[Figure::file_or_regex]);
    if (!waste) return;
    check.report(
        script,
        {.line = line,
         .message = message("this opens a file each time that it runs",
                            "実行するたびにファイルを開いています"),
         .help = message(
             "read it once into a variable or a database, and write it only when it changes",
             "最初に1回だけ変数やDBに読み込み、書き出すのは内容が変わったときだけにしてください"),
         .waste = waste});
  };
  check.each(Code::set_string, [&](const ScriptFacts& script, Line line) {
    using enum StringOperation;
    const StringOperation operation = SetString::of(script.lines()[line]).operation;
    if (operation == read_file || operation == write_file || operation == list_folder)
      report(script, line);
  });
  for (const Code code : {Code::database_csv, Code::read_from_save, Code::write_into_save})
    check.each(code, report);
}

}  // namespace

constinit const Rule rule{
    .name = "hot-file-access",
    .summary = {"Reading or writing a file every frame", "毎フレームの、ファイルの読み書き"},
    .explanation =
        {"From 3.333 the engine counts a file operation as 50 commands, and the manual says that "
         "its real cost is higher. It has not been measured, so the figure here is assumed; on a "
         "slow disk it can be far more.",
         "Ver3.333 以降、ファイル操作は 50 "
         "コマンド分として数えられ、マニュアルによれば実際の負荷はそれ以上です。実測されていないた"
         "め、ここでの値は推定です。遅いディスクでは、はるかに重くなることがあります。"},
    .bad = R"x(TRIGGER=35
[122][3,1]<0>(3000000,1280,0)("Data/names.txt"))x",
    .good = R"x(TRIGGER=34
[122][3,1]<0>(3000000,1280,0)("Data/names.txt")
[121][4,0]<0>(2000000,1,0,0)())x",
    .check = find,
};

}  // namespace wolfev::rules::hot_file_access
