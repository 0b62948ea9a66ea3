#include <algorithm>
#include <utility>

#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"
#include "model/views/picture.hpp"

namespace wolfev::rules::hot_image_load {
namespace {

bool covers(const Picture& erase, const Operand& number) {
  if (erase.number == number) return true;
  return erase.last && erase.last->constant() && erase.number.constant() &&
         number.constant() >= erase.number.constant() &&
         number.constant() <= erase.last->constant();
}

void check_script(Check& check, const ScriptFacts& script) {
  constexpr std::size_t most_compared = 32;
  const Rhythm& rhythm = check.tempo.rhythm(script);
  std::vector<std::pair<Line, Picture>> erasures;
  std::vector<std::pair<Line, Picture>> shows;
  for (const Line line : script.lines_with(Code::picture)) {
    if (check.tempo.ticks(script, line) <= 0) continue;
    const Picture picture = Picture::of(script.lines()[line]);
    const bool erases = picture.action == Picture::Action::erase &&
                        picture.duration.constant() == 0 && picture.delay.constant() == 0;
    if (erases && erasures.size() < most_compared) erasures.emplace_back(line, picture);
    if (picture.action == Picture::Action::show && picture.source <= Picture::Source::file_variable)
      shows.emplace_back(line, picture);
  }
  for (const auto& [line, show] : shows) {
    const auto erasure =
        std::ranges::find_if(erasures, [&, at = line, number = show.number](const auto& erase) {
          // In different arms, the two are alternatives.
          const std::optional<Line> block = script.outline().parent(erase.first);
          const bool encloses = !block || (*block < at && at < script.outline().after(*block));
          return encloses && rhythm.at(erase.first).clock == rhythm.at(at).clock &&
                 covers(erase.second, number);
        });
    if (erasure == erasures.end()) continue;
    const CostProfile& profile = check.facts.profile();
    const auto waste = check.hot_waste(
        script, line, profile[Figure::show_and_erase_file] - profile[Figure::show_file]);
    if (!waste) continue;
    check.report(
        script,
        {.line = line,
         .related = {erasure->first},
         .message = message(
             "this picture is erased and shown again, so its image is loaded each time",
             "このピクチャは消去してから表示し直しているため、そのたびに画像が読み込まれます"),
         .help =
             message("move it or set its opacity to 0 instead, or keep the image in another "
                     "picture at opacity 0",
                     "消去せずに移動するか不透明度を 0 "
                     "にしてください。同じ画像を別の番号に不透明度 0 で表示しておく方法もあります"),
         .waste = waste});
  }
}

void find(Check& check) {
  for (const ScriptFacts& script : check.scripts()) check_script(check, script);
}

}  // namespace

constinit const Rule rule{
    .name = "hot-image-load",
    .summary = {"Erasing and showing an image file every frame",
                "毎フレームの、画像ファイルの消去と表示"},
    .explanation =
        {"Erasing the last picture that holds an image frees it, and showing it again loads it "
         "again. On Game.exe 2.10 that costs 91 for a small file, against 30 while it is held and "
         "8.4 for a move. A large file costs far more.",
         "その画像を使う最後のピクチャを消去すると画像は解放され、次の表示でまた読み込まれます。Gam"
         "e.exe 2.10 での負荷は、小さなファイルでも 91 です（読み込み済みなら 30、移動なら "
         "8.4）。大きなファイルでは、はるかに重くなります。"},
    .bad = R"x(TRIGGER=35
[150][3,0]<0>(2,1,0)()
[150][11,1]<0>(0,1,0,1,1,1,255,2000000,20,100,0)("cursor.png"))x",
    .good = R"x(TRIGGER=35
[150][11,1]<0>(0,1,0,1,1,1,255,2000000,20,100,0)("cursor.png"))x",
    .check = find,
};

}  // namespace wolfev::rules::hot_image_load
