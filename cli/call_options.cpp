#include "cli/call_options.hpp"

namespace wolfev::cli {

std::vector<Option> with_call_options(std::vector<Option> own) {
  own.insert(
      own.end(),
      {{"--arg",
        "VALUE",
        {"the next argument: a whole number, or else a string",
         "次の引数。整数なら数値、それ以外は文字列として渡す"}},
       {"--set",
        "V0=5",
        {"a variable's value at the start; may be repeated", "開始時の変数の値。複数指定できる"}},
       {"--repeat",
        "N",
        {"call it N times, each in its own frame", "N 回、それぞれ別のフレームで呼び出す"}},
       {"--frames",
        "N",
        {"run the game for N frames, with its parallel and auto events",
         "並列実行・自動実行のイベントも含めて、N フレーム動かす"}},
       {"--alone",
        "",
        {"start no parallel or auto event", "並列実行・自動実行のイベントを起動しない"}},
       {"--map", "FILE", {"the map that the hero is on", "主人公がいるマップのファイル名"}},
       {"--page",
        "N",
        {"--event is on that map, and this is its page",
         "--event をそのマップのイベントとし、このページを実行する"}},
       {"--choices",
        "1,2",
        {"the choices to take, in order; 0 cancels", "順に選ぶ選択肢の番号。0 はキャンセル"}},
       {"--keys",
        "10,0,2",
        {"the key codes to press, in order; 0 is none", "順に押すキーのコード。0 は入力なし"}},
       {"--type",
        "TEXT",
        {"the next keyboard entry; may be repeated", "キーボード入力する文字列。複数指定できる"}},
       {"--period",
        "MS",
        {"a frame's length in real time (default: from the game's FPS)",
         "実時間での 1 フレームの長さ（既定: ゲームの FPS から計算）"}}});
  return own;
}

CallOptions call_options(const Arguments& arguments) {
  const auto all = [&](std::string_view name) {
    const std::span<const std::string> values = arguments.values(name);
    return std::vector(values.begin(), values.end());
  };
  return {.event = arguments.value("--event"),
          .map = arguments.value("--map"),
          .page = arguments.value("--page"),
          .after = all("--after"),
          .arguments = all("--arg"),
          .settings = all("--set"),
          .repeat = arguments.value("--repeat"),
          .frames = arguments.value("--frames"),
          .choices = all("--choices"),
          .keys = all("--keys"),
          .typed = all("--type"),
          .alone = arguments.has("--alone"),
          .realtime = arguments.has("--realtime"),
          .period = arguments.value("--period")};
}

}  // namespace wolfev::cli
