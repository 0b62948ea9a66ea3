#include "driver/gen/gen.hpp"

#include "cli/arguments.hpp"
#include "cli/commands/commands.hpp"

namespace wolfev::cli {
namespace {

std::vector<Option> with_gen_options(std::vector<Option> options) {
  options.insert(
      options.end(),
      {{"--temp",
        "VARIABLE",
        {"the first of the variables that it may overwrite", "作業用に書き換えてよい変数の先頭"}},
       {"--game",
        "PATH",
        {"with --event, pick temporaries that nothing uses",
         "--event と合わせて、未使用の変数を作業用に選ぶ"}},
       {"--event", "ID|NAME", {"the event that the code is for", "貼り付け先のイベント"}},
       {"--map", "FILE", {"the map, if that is a map event", "マップイベントの場合は、そのマップ"}},
       {"--table", "", {"show a table in place of the code", "コードの代わりに表を表示する"}},
       {"--emit",
        "code|cpp",
        {"event code, or the same as C++", "イベントコードか、同じ計算の C++"}},
       {"-o,--output", "FILE", {"write it to a file", "ファイルに書き出す"}}});
  return options;
}

GenOptions gen_options(const Arguments& arguments) {
  GenOptions options{.form = arguments.choice<GenForm>("--form").value_or(GenForm::step),
                     .emit = arguments.choice<GenLanguage>("--emit").value_or(GenLanguage::code),
                     .out = arguments.value("--out"),
                     .temp = arguments.value("--temp"),
                     .game = arguments.input(),
                     .event = arguments.value("--event"),
                     .map = arguments.value("--map"),
                     .table = arguments.has("--table"),
                     .output = arguments.value("--output")};
  if (const Typed game = arguments.value("--game")) options.game.paths = {*game};
  return options;
}

Outcome do_tween(const Arguments& arguments) {
  return generate(TweenOptions{.from = arguments.value("--from"),
                               .to = arguments.value("--to"),
                               .frames = arguments.value("--frames"),
                               .elapsed = arguments.value("--elapsed"),
                               .ease = arguments.value("--ease"),
                               .rounding = arguments.choice<gen::Rounding>("--round"),
                               .clamps = !arguments.has("--no-clamp"),
                               .picture = arguments.value("--picture"),
                               .moves = arguments.choice<gen::Motion::Property>("--move")},
                  gen_options(arguments), arguments.style);
}

Outcome do_picture_number(const Arguments& arguments) {
  return generate(
      PictureOptions{.job = arguments.choice<PictureJob>("--mode").value_or(PictureJob::number),
                     .rows = arguments.value("--rows"),
                     .groups = arguments.value("--groups"),
                     .pictures = arguments.value("--pictures"),
                     .base = arguments.value("--base"),
                     .row = arguments.value("--row"),
                     .y = arguments.value("--y"),
                     .tile = arguments.value("--tile"),
                     .group = arguments.value("--group"),
                     .index = arguments.value("--index"),
                     .number = arguments.value("--number"),
                     .counters = arguments.value("--counters")},
      gen_options(arguments), arguments.style);
}

}  // namespace

Command tween_command() {
  return {
      .name = "gen tween",
      .arity = Arity::none,
      .summary = {"write event code that takes a value from one number to another",
                  "値をなめらかに変化させるイベントコードを作る"},
      .examples =
          "wolfev gen tween --from 20 --to 100 --frames 60 --elapsed CSelf10 --out CSelf11\n"
          "wolfev gen tween --from 0 --to 240 --frames 30 --ease bounce-out --table\n"
          "wolfev gen tween --from 0 --to V3 --frames 30 --form loop --picture 1 --move y --out "
          "CSelf11 --temp CSelf90\n"
          "wolfev gen tween --ease quad-out --form common -o tween.common",
      .options = with_gen_options(
          {{"--from", "VALUE", {"the first value: a number or a variable", "始点（数値か変数）"}},
           {"--to", "VALUE", {"the last value", "終点"}},
           {"--frames", "VALUE", {"how long it takes", "かかるフレーム数"}},
           {"--elapsed", "VALUE", {"the frames that have passed", "経過フレーム数"}},
           {"--out", "VARIABLE", {"where the value goes", "結果を入れる変数"}},
           {"--ease",
            "NAME",
            {"a curve, such as quad-out or sine-in-out (default: linear)",
             "quad-out、sine-in-out などのイージング（既定: linear）"}},
           {"--round",
            "start|engine",
            {"round toward the start, or as picture moves do",
             "端数を始点側に丸めるか、ピクチャ移動と同じにするか"}},
           {"--no-clamp",
            "",
            {"promise that --elapsed is from 0 to --frames",
             "--elapsed が 0～--frames の範囲内だとみなす"}},
           {"--form",
            "step|common|loop",
            {"one value, a .common file, or the whole animation",
             "1フレーム分の計算、.common ファイル、アニメーション全体"}},
           {"--picture", "VALUE", {"a picture to move", "動かすピクチャの番号"}},
           {"--move",
            "x|y|opacity|zoom|angle",
            {"what the value is to that picture", "ピクチャのどの値を動かすか"}}}),
      .run = do_tween,
  };
}

Command picture_number_command() {
  return {
      .name = "gen picture-number",
      .arity = Arity::none,
      .summary = {"write event code that numbers sprites by their depth",
                  "奥行きの順にピクチャ番号を決めるイベントコードを作る"},
      .examples =
          "wolfev gen picture-number --row CSelf10 --group hero --index CSelf11 --out CSelf12\n"
          "wolfev gen picture-number --rows 15 --groups shadow,body --base 20001 --table\n"
          "wolfev gen picture-number --mode allocate --tile 32 --form common -o sprites.common",
      .options = with_gen_options(
          {{"--mode",
            "number|decode|allocate|reset",
            {"a number, its parts, the next free one, or freeing all",
             "番号の計算、番号の分解、空き番号の取得、全番号の解放"}},
           {"--rows", "N", {"how many rows (default: 10)", "行の数（既定: 10）"}},
           {"--groups",
            "NAMES",
            {"from back to front (default: object,enemy,hero)",
             "奥から順のグループ名（既定: object,enemy,hero）"}},
           {"--pictures",
            "N",
            {"how many picture numbers to use (default: 1000)",
             "使うピクチャ番号の個数（既定: 1000）"}},
           {"--base", "N", {"the first of them (default: 0)", "その先頭の番号（既定: 0）"}},
           {"--row", "VALUE", {"the sprite's row: a number or a variable", "行（数値か変数）"}},
           {"--y",
            "VALUE",
            {"in place of --row, the pixel at its feet", "--row の代わりに、足元のY座標"}},
           {"--tile", "N", {"with --y, the height of a row", "--y と合わせて、1行の高さ"}},
           {"--group", "VALUE", {"its group, which may also be a name", "グループ（名前でも可）"}},
           {"--index",
            "VALUE",
            {"its place in that row and group", "その行とグループの中での連番"}},
           {"--number", "VALUE", {"the picture number to decode", "分解するピクチャ番号"}},
           {"--counters",
            "VARIABLE",
            {"the first of the allocator's counts", "自動割り当ての枚数を数える変数の先頭"}},
           {"--out",
            "VARIABLE",
            {"where the result goes; decode fills three",
             "結果を入れる変数（decode では連続3個）"}},
           {"--form",
            "step|common",
            {"code to paste, or a .common file", "貼り付けるコードか、.common ファイル"}}}),
      .run = do_picture_number,
  };
}

}  // namespace wolfev::cli
