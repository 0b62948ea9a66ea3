#include "cli/command.hpp"

#include <array>

#include "cli/commands/commands.hpp"

namespace wolfev::cli {

std::vector<Command> all_commands() {
  return {lint_command(),      loops_command(), show_command(),          rule_command(),
          refs_command(),      run_command(),   cpp_command(),           optimize_command(),
          calibrate_command(), tween_command(), picture_number_command()};
}

std::span<const Option> global_options() {
  static constexpr std::array<Option, 6> options{{
      {"--lang",
       "en|ja",
       {"the language (default: the system's)", "表示する言語（既定: システムの設定）"}},
      {"--engine",
       "2|3|3.5",
       {"the version of Game.exe (default: from the files)",
        "Game.exe のバージョン（既定: ファイルから判定）"}},
      {"--encoding",
       "NAME",
       {"for text that is not UTF-8: CP932 or UTF-16",
        "UTF-8 以外のテキストの文字コード: CP932 か UTF-16"}},
      {"--clipboard",
       "",
       {"on Windows: read copied event code in place of PATH, and copy the code that results",
        "Windows 用: PATH の代わりにコピーしたイベントコードを読み、できたコードをコピーする"}},
      {"-h,--help", "", {"show this help", "このヘルプを表示する"}},
      {"--version", "", {"show wolfev's version", "wolfev のバージョンを表示する"}},
  }};
  return options;
}

}  // namespace wolfev::cli
