#include "cli/window.hpp"

#include <algorithm>
#include <vector>

#include "parser/files.hpp"
#include "parser/game_folder.hpp"

namespace wolfev::cli {
namespace {

constexpr Phrase welcome{
    "wolfev finds what makes a WOLF RPG Editor game slow or wrong. It changes none of its files.\n"
    "\n"
    "  - Drop a game's folder, or a .mps or .common file, on the wolfev.exe icon.\n"
    "  - Or put wolfev.exe beside Editor.exe, and double-click it.\n"
    "  - For everything else, type `wolfev --help` at a command prompt.\n",
    "wolfev は、ウディタ製ゲームの重い箇所や誤りを見つけます。ファイルは書き換えません。\n"
    "\n"
    "  ・ゲームのフォルダや .mps、.common ファイルを、wolfev.exe "
    "のアイコンにドロップしてください。\n"
    "  ・wolfev.exe を Editor.exe と同じフォルダに置いて、ダブルクリックしても使えます。\n"
    "  ・そのほかの機能は、コマンドプロンプトで `wolfev --help` と入力すると確認できます。\n"};

constexpr Phrase where_to_start{"\nThe most serious findings are at the top.",
                                "\n重要な指摘ほど上に表示しています。"};
constexpr Phrase how_to_close{"\nPress Enter to close.\n", "\nEnter キーを押すと閉じます。\n"};

/// Explorer passes whole paths, which no command or option looks like.
bool was_dropped(const std::string& word) {
  return path_from_utf8(word).has_root_path();
}

}  // namespace

Transcript run_in_window(std::span<const std::string> words, const std::filesystem::path& folder,
                         const Console& console) {
  std::vector<std::string> line(words.begin(), words.end());
  if (line.empty() && looks_like_game(folder)) line.push_back(utf8_of(folder));

  Transcript transcript{std::string(welcome.in(console.language))};
  if (!line.empty()) {
    const bool lints = std::ranges::all_of(line, was_dropped);
    if (lints) line.insert(line.begin(), "lint");
    transcript = run(line, console);
    if (lints && transcript.status == Status::faults_found)
      transcript.errors += where_to_start.in(console.language);
  }
  transcript.errors += how_to_close.in(console.language);
  return transcript;
}

}  // namespace wolfev::cli
