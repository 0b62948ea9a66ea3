#include "driver/run.hpp"

#include "cli/call_options.hpp"
#include "cli/commands/commands.hpp"

namespace wolfev::cli {
namespace {

Outcome do_run(const Arguments& arguments) {
  Outcome outcome =
      run(arguments.input(), call_options(arguments), arguments.has("--profile"),
          arguments.choice<RunFormat>("--format").value_or(RunFormat::text), arguments.style);
  if (!arguments.has("--realtime"))
    arguments.warn_of_idle({"--period"}, {"without --realtime", "--realtime がないため"}, outcome);
  return outcome;
}

}  // namespace

Command run_command() {
  return {
      .name = "run",
      .operand = "PATH",
      .summary = {"run an event without the game, and see what it computes and costs",
                  "ゲームを起動せずにイベントを実行し、結果と負荷を調べる"},
      .examples =
          "wolfev run snippet.txt --set V0=5\n"
          "wolfev run MyGame --event 126 --arg 3 --profile\n"
          "wolfev run MyGame --after 48 --event 127\n"
          "wolfev run MyGame --map Map001 --event 4 --page 1 --choices 2",
      .options = with_call_options(
          {{"--event",
            "ID|NAME",
            {"the event to call (default: the first)", "呼び出すイベント（既定: 最初のイベント）"}},
           {"--after",
            "ID|NAME",
            {"a common event to run first, such as the game's set-up; may be repeated",
             "先に実行しておくコモンイベント（初期化など）。複数指定できる"}},
           {"--profile",
            "",
            {"show the cost of each event and line", "イベントごと・行ごとの負荷を表示する"}},
           {"--format",
            "text|json|folded",
            {"for people, for programs, or as stacks for a flame graph",
             "人が読む形式、JSON、フレームグラフ用のスタック"}},
           {"--realtime",
            "",
            {"take as long as the game would", "ゲームと同じ速さでフレームを進める"}}}),
      .run = do_run,
  };
}

}  // namespace wolfev::cli
