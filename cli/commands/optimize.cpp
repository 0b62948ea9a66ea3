#include "driver/optimize.hpp"

#include "cli/arguments.hpp"
#include "cli/commands/commands.hpp"

namespace wolfev::cli {

Command optimize_command() {
  return {
      .name = "optimize",
      .operand = "PATH",
      .summary = {"write a faster copy that behaves the same",
                  "動作を変えずに速くしたコピーを作る"},
      .examples =
          "wolfev optimize MyGame -o release\n"
          "wolfev optimize snippet.txt --only long-break\n"
          "wolfev optimize MyGame -o release --explain",
      .options = {{"-o,--output",
                   "PATH",
                   {"where the copy goes (for text, default: standard output)",
                    "コピーの出力先（テキストの場合の既定: 標準出力）"}},
                  {"--only",
                   "RULE",
                   {"mend only that rule's findings, and keep the code fit to edit",
                    "そのルールの指摘だけを直し、コメント文や空白行は残す"}},
                  {"--explain",
                   "",
                   {"list every event, and what was left alone and why",
                    "全イベントの効果と、書き換えなかった理由を表示する"}},
                  {"--format", "text|json", {"of the report", "結果の表示形式"}},
                  whole_option},
      .run =
          [](const Arguments& arguments) {
            const std::span<const std::string> only = arguments.values("--only");
            return optimize(arguments.input(),
                            {arguments.value("--output"),
                             {only.begin(), only.end()},
                             arguments.has("--explain"),
                             arguments.choice<GainsFormat>("--format").value_or(GainsFormat::text)},
                            arguments.style);
          },
  };
}

}  // namespace wolfev::cli
