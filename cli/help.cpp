#include "cli/help.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "report/terminal.hpp"

namespace wolfev::cli {
namespace {

using Rows = std::vector<std::pair<std::string, std::string_view>>;

constexpr Phrase examples_title{"Examples:", "例:"};
constexpr Phrase options_title{"Options:", "オプション:"};

constexpr Phrase about{
    "wolfev reads WOLF RPG Editor events and finds what makes them slow or wrong.",
    "wolfev は、ウディタのイベントを読んで、重い箇所や誤りを見つけるツールです。"};

constexpr Phrase about_paths{
    "PATH is a game's folder, its Data or Data_AutoTXT folder, CommonEvent.dat, a .mps or .common\n"
    "file, a text export, a text that holds event code, or - for standard input.\n",
    "PATH には、ゲームのフォルダ、Data か Data_AutoTXT フォルダ、CommonEvent.dat、.mps、.common、\n"
    "テキスト出力、イベントコードを含むテキストを指定できます。- は標準入力です。\n"};

constexpr Phrase about_status{
    "Exit status: 0 if clean, 1 for warnings or errors in the events, 2 for bad input or usage.\n",
    "終了コード: 0 は問題なし、1 はイベントに警告かエラーあり、2 は入力か使い方の誤りです。\n"};

std::string table(std::string_view title, const Rows& rows) {
  std::size_t width = 0;
  for (const auto& [term, meaning] : rows) width = std::max(width, display_width(term));
  std::string out = fmt::format("{}\n", title);
  for (const auto& [term, meaning] : rows)
    out += fmt::format("  {}  {}\n", pad_to(term, width), meaning);
  return out + '\n';
}

void add_options(Rows& rows, std::span<const Option> options, Language language) {
  for (const Option& option : options) {
    rows.emplace_back(fmt::format("{} {}", option.names, option.value), option.help.in(language));
  }
}

std::string usage_of(const Command& command) {
  switch (command.arity) {
    case Arity::none: return std::string(command.name);
    case Arity::optional: return fmt::format("{} [{}]", command.name, command.operand);
    case Arity::one:
    case Arity::one_or_two: return fmt::format("{} {}", command.name, command.operand);
    case Arity::one_or_more: break;
  }
  return fmt::format("{} {}...", command.name, command.operand);
}

std::string indented(std::string_view lines) {
  std::string out = "  ";
  for (const char c : lines) out.append(1, c).append(c == '\n' ? 2 : 0, ' ');
  return out + '\n';
}

}  // namespace

std::string version() {
  return "wolfev " WOLFEV_VERSION "\n";
}

std::string overview(std::span<const Command> commands, Language language) {
  std::string examples;
  Rows command_rows;
  for (const Command& command : commands) {
    examples += indented(command.examples.substr(0, command.examples.find('\n')));
    command_rows.emplace_back(usage_of(command), command.summary.in(language));
  }
  Rows option_rows;
  add_options(option_rows, global_options(), language);
  return fmt::format("{}\n\n{}\n{}\n{}{}{}{}", about.in(language), examples_title.in(language),
                     examples, table(Phrase{"Commands:", "コマンド:"}.in(language), command_rows),
                     table(options_title.in(language), option_rows), about_paths.in(language),
                     about_status.in(language));
}

std::string help_for(const Command& command, Language language) {
  Rows rows;
  add_options(rows, command.options, language);
  add_options(rows, global_options(), language);
  return fmt::format("wolfev {}: {}\n\n{}\n{}\n{}{}", usage_of(command),
                     command.summary.in(language), examples_title.in(language),
                     indented(command.examples), table(options_title.in(language), rows),
                     command.operand == "PATH" ? about_paths.in(language) : "");
}

}  // namespace wolfev::cli
