#include "report/calibration.hpp"

#include <array>
#include <utility>

#include "report/figures.hpp"

namespace wolfev {

std::string render_calibration(const Calibration& calibration, int frames_per_second,
                               std::string_view saved_as, const Style& style) {
  constexpr std::array<std::pair<bool CostProfile::*, Phrase>, 4> switches{{
      {&CostProfile::slow_conditions_spread,
       {"A slow condition slows all later ones", "遅い条件分岐が以降すべてを遅くする"}},
      {&CostProfile::fast_conditions_try_three,
       {"A fast condition tries only three tests", "高速な条件分岐は3つ目までしか判定しない"}},
      {&CostProfile::plain_jumps_search,
       {"Every jump searches for its label", "ジャンプのたびにラベルを探索する"}},
      {&CostProfile::comments_merge,
       {"A run of comments costs as much as one", "連続したコメント文は1行分の負荷になる"}},
  }};
  const Language language = style.language;
  const auto row = [&](const Phrase& name, const Message& here, const Message& before) {
    return pad_to(name.in(language), 42) + pad_to(here.in(language), 20) + before.in(language);
  };
  const auto number = [](double units) { return message("{:.2f}", "{:.2f}", units); };
  const auto answer = [](bool yes) {
    return yes ? message("yes", "はい") : message("no", "いいえ");
  };

  std::string out =
      style.paint(Color::bold,
                  row({"Cost in plain assignments", "負荷（単純な変数操作1回 = 1）"},
                      message("This Game.exe", "この Game.exe"), message("2.10", "2.10"))) +
      '\n';
  for (const Calibration::Reading& reading : calibration.readings) {
    Message here = reading.units ? number(*reading.units) : message("not timed", "計測できず");
    if (reading.units && reading.is_noisy) here = message("{} (noisy)", "{}（ばらつき大）", here);
    out += row(reading.name, here, number(reading.on_2_10)) + '\n';
  }
  const CostProfile& profile = calibration.profile;
  for (const auto& [member, name] : switches)
    out += row(name, answer(profile.*member), answer(CostProfile::of(Engine::v2).*member)) + '\n';
  const double rate = profile[Figure::second].units;
  return out + message(
                   "\nA plain assignment takes {} ns, so a frame at {} FPS holds {}.\n"
                   "Wrote {}. `lint`, `loops`, `run`, `cpp` and `optimize` now use it.\n",
                   "\n単純な変数操作1回は {} ナノ秒で、{} FPS の1フレームは {} にあたります。\n"
                   "{} に保存しました。今後は `lint`、`loops`、`run`、`cpp`、`optimize` "
                   "がこの値を使います。\n",
                   figure(1e9 / rate), frames_per_second, figure(rate / frames_per_second),
                   printable(saved_as))
                   .in(language);
}

}  // namespace wolfev
