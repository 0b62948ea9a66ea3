#include "driver/cpp.hpp"

#include "cli/call_options.hpp"
#include "cli/commands/commands.hpp"

namespace wolfev::cli {
namespace {

Outcome do_cpp(const Arguments& arguments) {
  Outcome outcome = convert_to_cpp(
      arguments.input(), {call_options(arguments), arguments.has("--main"),
                          arguments.has("--count-commands"), arguments.value("--output")});
  if (arguments.has("--main")) return outcome;
  arguments.warn_of_idle({"--arg", "--set", "--repeat", "--frames", "--alone", "--choices",
                          "--keys", "--type", "--period"},
                         {"without --main", "--main がないため"}, outcome);
  if (!arguments.has("--event")) {
    arguments.warn_of_idle({"--map", "--page"},
                           {"without --event or --main", "--event も --main もないため"}, outcome);
  }
  return outcome;
}

}  // namespace

Command cpp_command() {
  return {
      .name = "cpp",
      .operand = "PATH",
      .summary = {"convert events to C++ that behaves as the engine does",
                  "イベントを、エンジンと同じ動作をする C++ に変換する"},
      .examples =
          "wolfev cpp snippet.txt --main -o snippet.cpp\n"
          "wolfev cpp MyGame --event 126 -o menu.cpp\n"
          "wolfev cpp MyGame -o port",
      .options = with_call_options(
          {{"--event",
            "ID|NAME",
            {"only this event and what it calls (default: all)",
             "このイベントと、その呼び出し先だけを変換する（既定: すべて）"}},
           {"-o,--output",
            "PATH",
            {"a .cpp file, or a folder for a CMake project (default: standard output)",
             ".cpp ファイルか、CMake プロジェクト用のフォルダ（既定: 標準出力）"}},
           {"--count-commands",
            "",
            {"keep Sys108 and the command limit, even if no event reads it",
             "どのイベントも読まない場合でも、Sys108 と処理回数の上限を再現する"}},
           {"--main",
            "",
            {"add a main that runs the event as the options below say",
             "以下のオプションどおりにイベントを実行する main を付ける"}}}),
      .run = do_cpp,
  };
}

}  // namespace wolfev::cli
