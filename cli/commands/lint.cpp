#include "driver/lint.hpp"

#include "cli/arguments.hpp"
#include "cli/commands/commands.hpp"

namespace wolfev::cli {
namespace {

Outcome run(const Arguments& arguments) {
  return lint({.input = arguments.input(),
               .format = arguments.choice<LintFormat>("--format").value_or(LintFormat::text),
               .show_notes = arguments.has("--notes")},
              arguments.style);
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
          "wolfev lint --notes --engine 2 snippet.txt",
      .options = {{"--format",
                   "text|json",
                   {"for people, or for programs", "人が読む形式か、プログラム用の形式"}},
                  {"--notes", "", {"show lesser findings too", "軽微な指摘（参考）も表示する"}},
                  whole_option},
      .run = run,
  };
}

}  // namespace wolfev::cli
