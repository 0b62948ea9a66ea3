#include "driver/lint.hpp"

#include "cli/arguments.hpp"
#include "cli/commands/commands.hpp"

namespace wolfev::cli {
namespace {

Outcome do_lint(const Arguments& arguments) {
  if (arguments.has("--update-baseline") && !arguments.has("--baseline")) {
    refuse(message("--update-baseline needs --baseline",
                   "--update-baseline には --baseline が必要です"),
           message("add --baseline FILE", "--baseline ファイル名 を付けてください"));
  }
  const LintFormat format = arguments.choice<LintFormat>("--format").value_or(LintFormat::text);
  Outcome outcome = lint({.input = arguments.input(),
                          .format = format,
                          .show_notes = arguments.has("--notes"),
                          .summary = arguments.has("--summary"),
                          .settings = arguments.value("--settings"),
                          .baseline = arguments.value("--baseline"),
                          .update_baseline = arguments.has("--update-baseline")},
                         arguments.style);
  if (format == LintFormat::sarif || format == LintFormat::github)
    arguments.warn_of_idle({"--summary"},
                           {"in this format; use text or json", "text と json 以外の形式では"},
                           outcome);
  if (format == LintFormat::text && arguments.has("--summary"))
    arguments.warn_of_idle({"--notes"}, {"with --summary", "--summary を付けた場合"}, outcome);
  return outcome;
}

}  // namespace

Command lint_command() {
  return {
      .name = "lint",
      .operand = "PATH",
      .arity = Arity::one_or_more,
      .summary = {"find slow and broken code, the costliest first",
                  "重い箇所や誤りを、負荷の大きい順に表示する"},
      .examples =
          "wolfev lint MyGame\n"
          "wolfev lint --summary MyGame\n"
          "wolfev lint --watch --baseline known.json MyGame\n"
          "wolfev lint --notes --engine 2 snippet.txt",
      .options =
          {{"--format",
            "text|json|sarif|github",
            {"for people, or for programs", "人が読む形式か、プログラム用の形式"}},
           {"--notes", "", {"show lesser findings too", "軽微な指摘（参考）も表示する"}},
           {"--summary",
            "",
            {"show the events that cost most in a frame",
             "1フレームあたりの負荷が大きいイベントを表示する"}},
           {"--watch",
            "",
            {"lint again whenever the game is saved", "ゲームが保存されるたびに調べ直す"}},
           {"--baseline",
            "FILE",
            {"show only what is not in it; record it if it is missing",
             "記録済みの指摘を除く（ファイルがなければ記録する）"}},
           {"--update-baseline", "", {"record the baseline again", "ベースラインを記録し直す"}},
           {"--settings",
            "FILE",
            {"in place of the game's wolfev.toml", "ゲームの wolfev.toml の代わりに使う設定"}},
           whole_option},
      .run = do_lint,
  };
}

}  // namespace wolfev::cli
