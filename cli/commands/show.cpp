#include "driver/show.hpp"

#include "cli/arguments.hpp"
#include "cli/commands/commands.hpp"

namespace wolfev::cli {

Command show_command() {
  return {
      .name = "show",
      .operand = "PATH",
      .summary = {"list events as the editor shows them, or as event code",
                  "イベントを、エディターと同じ表記かイベントコードで表示する"},
      .examples =
          "wolfev show MyGame/Data/BasicData/CommonEvent.dat\n"
          "wolfev show --format code Rain.common",
      .options = {{"--format",
                   "text|uncut|code",
                   {"the editor's lines, the same with long texts whole, or event code to paste",
                    "コマンド文、長い文字列を省略しないコマンド文、貼り付け用のイベントコード"}}},
      .run =
          [](const Arguments& arguments) {
            return show(arguments.input(),
                        arguments.choice<ShowFormat>("--format").value_or(ShowFormat::text),
                        arguments.style);
          },
  };
}

}  // namespace wolfev::cli
