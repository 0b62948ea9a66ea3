#include "model/views/screen.hpp"

#include <array>

#include "report/wording/sentences.hpp"

namespace wolfev::wording {

std::string screen_tint(Speaker& to, const Command& command) {
  const ScreenTint view = ScreenTint::of(command);
  const auto& [red, green, blue] = view.color;
  return to.say("■Adjust Color: {} R{} G{} B{} / {} Frames", "■色調変更：{} R{} G{} B{} / {}ﾌﾚｰﾑ",
                when(view.flashes, {"(Flash)", "(フラッシュ)"}), red, green, blue, view.frames);
}

std::string set_transition(Speaker& to, const Command& command) {
  const SetTransition view = SetTransition::of(command);
  const std::string type =
      view.type == SetTransition::plain_switch
          ? to.say("Instant", "単純切替")
          : std::to_string(view.type) +
                to.record_name({": {}", "：{}"}, SystemTable::transitions, view.type);
  return to.say("■Set Transition:  [{}] {} Frames{}", "■ﾄﾗﾝｼﾞｼｮﾝﾀｲﾌﾟ指定： [{}] {}ﾌﾚｰﾑ{}", type,
                view.frames, when(view.waits, {" (Wait)", "（ｳｪｲﾄ有り）"}));
}

std::string shake_screen(Speaker& to, const Command& command) {
  constexpr std::array<Phrase, 3> kinds{{
      {" Power {} / Speed {} / Vertical Shake  [{}] Frames", " 強さ{} 速度{} 縦揺れ [{}]ﾌﾚｰﾑ"},
      {" side to side for {2} frames, strength {0}, speed {1}", " 強さ{} 速度{} 横揺れ ({})ﾌﾚｰﾑ"},
      {" ends", "シェイク停止"},
  }};
  const ShakeScreen view = ShakeScreen::of(command);
  return to.say("■Effect Map: [Shake]", "■マップエフェクト：[シェイク]") +
         to.fill(to.term(kinds, view.kind), view.power, view.speed, view.frames);
}

std::string scroll_screen(Speaker& to, const Command& command) {
  constexpr std::array<Phrase, 4> actions{{
      {"by ({1}, {2}), speed {0}", "画面移動 {}倍速 右方向:{} 下方向:{}"},
      {"return to the hero, speed {}", "主人公に戻す {}倍速 "},
      {"hold still", "縦横スクロールロック"},
      {"follow the hero again", "スクロールロック解除"},
  }};
  constexpr std::array<Phrase, 11> speeds{{{"1/8", "1/8"},
                                           {"1/4", "1/4"},
                                           {"1/2", "1/2"},
                                           {"1", "1"},
                                           {"2", "2"},
                                           {"4", "4"},
                                           {"8", "8"},
                                           {"16", "16"},
                                           {"Instant", "瞬間"},
                                           {"32", "32"},
                                           {"64", "64"}}};
  const ScrollScreen view = ScrollScreen::of(command);
  return to.say("■Camera: {}{}", "■画面スクロール：{}{}",
                to.fill(to.term(actions, view.action), to.term(speeds, view.speed), view.distance.x,
                        view.distance.y),
                when(view.waits, {" (until done)", "[ｳｪｲﾄ]"}));
}

}  // namespace wolfev::wording
