#include <array>
#include <variant>

#include "model/views/effect.hpp"
#include "report/wording/sentences.hpp"

namespace wolfev::wording {
namespace {

// An effect's pattern takes its three parameters, then its frames.
constexpr Phrase flash{"[Flash] R{}/G{}/B{}  [{}] Frames", "[フラッシュ] R{}/G{}/B{}  [{}]ﾌﾚｰﾑ"};
constexpr Phrase shake{"[Shake] Shake X {} / Shake Y {} / {} Times  [{}] Frames",
                       "[シェイク] Xｼｪｲｸ {} / Yｼｪｲｸ {} / {}回  [{}]ﾌﾚｰﾑ"};
constexpr Phrase zoom{"[Zoom] Center X {} / Center Y {} / {}%  [{}] Frames",
                      "[ズーム] 中心X {} / 中心Y {} / {}％  [{}]ﾌﾚｰﾑ"};

constexpr auto picture_effects = [] {
  using Kind = PictureEffect::Kind;
  return std::to_array<Term<Kind>>({
      {Kind::flash, flash},
      {Kind::color, {"[Adjust Color] R{}/G{}/B{}  [{}] Frames", "[色調整] R{}/G{}/B{}  [{}]ﾌﾚｰﾑ"}},
      {Kind::offset,
       {"[Shift Position (Final Value)] Shift X {0} / Shift Y {1}  [{3}] Frames",
        "[描画座標ｼﾌﾄ(最終値)] Xｼﾌﾄ {0} / Yｼﾌﾄ {1} [{3}]ﾌﾚｰﾑ"}},
      {Kind::shake, shake},
      {Kind::zoom, zoom},
      {Kind::blink,
       {"[Blink A (Flicker)] R{}/G{}/B{}  Interval [{}] Frames",
        "[点滅A(明滅)] R{}/G{}/B{}  明滅間隔[{}]ﾌﾚｰﾑ"}},
      {Kind::repeating_flash,
       {"[Repeating Flash] R{}/G{}/B{}, every {} frames",
        "[点滅B(自動ﾌﾗｯｼｭ)] R{}/G{}/B{}  点滅間隔({})ﾌﾚｰﾑ"}},
      {Kind::pulse,
       {"[Pulse] {0}% across and {1}% down over {3} frames, pausing for {2}",
        "[自動拡大縮小] 横{}％/縦{}％/ 休{}ﾌﾚｰﾑ  拡縮時間({})ﾌﾚｰﾑ"}},
      {Kind::patterns_once,
       {"[Animate Once] patterns {0} to {1}, {3} frames each",
        "[自動ﾊﾟﾀｰﾝ切替[1回]] 開始ﾊﾟﾀｰﾝ[{0}] → 終了ﾊﾟﾀｰﾝ[{1}]  間隔({3})ﾌﾚｰﾑ"}},
      {Kind::patterns_looped,
       {"[Animate Repeatedly] patterns {0} to {1}, {3} frames each",
        "[自動ﾊﾟﾀｰﾝ切替(ﾙｰﾌﾟ)] 開始ﾊﾟﾀｰﾝ[{0}] → 終了ﾊﾟﾀｰﾝ[{1}]  間隔({3})ﾌﾚｰﾑ"}},
      {Kind::patterns_back_and_forth,
       {"[Animate Back and Forth] patterns {0} to {1}, {3} frames each",
        "[自動ﾊﾟﾀｰﾝ切替(往復)] 開始ﾊﾟﾀｰﾝ[{0}] ←→ 終了ﾊﾟﾀｰﾝ[{1}]  間隔({3})ﾌﾚｰﾑ"}},
      {Kind::hue,
       {"[Filter/Hue Saturation Lightness] H{}/S{}/L{}", "[変換/色相彩度明度] 色{}/彩{}/明{}"}},
      {Kind::blur, {"[Filter/Blur] Amount {}", "[変換/ぼかし] 量{}"}},
      {Kind::invert, {"[Filter/Invert] ", "[変換/階調反転] "}},
      {Kind::levels,
       {"[Filter/Levels] Old ({} to {}) => New ({} to {})",
        "[変換/レベル補正] 元({} ～ {}) => 新({} ～ {})"}},
      {Kind::z_order, {"[Z-Order]  Change to [{}]", "[Zオーダー] を [{}] へ変更"}},
  });
}();

/// These also take the first parameter as a switch.
constexpr auto character_effects = [] {
  using Kind = CharacterEffect::Kind;
  return std::to_array<Term<Kind>>({
      {Kind::flash, flash},
      {Kind::shake, shake},
      {Kind::blink,
       {"[Blink A (Flicker)] R{}/G{}/B{}  [{}] Frames", "[点滅A(明滅)] R{}/G{}/B{}  [{}]ﾌﾚｰﾑ"}},
      {Kind::repeating_flash,
       {"[Repeating Flash] R{}/G{}/B{}, every {} frames",
        "[点滅B(自動ﾌﾗｯｼｭ)] R{}/G{}/B{}  [{}]ﾌﾚｰﾑ"}},
      {Kind::pixel_move,
       {"[Pixel Movement (Beta)] =>  X {}  Y {}", "[ピクセル移動(β版)] =>  X {}  Y {}"}},
      {Kind::force_walk_animation, {"[Force Walk Animation] => {4} ", "[移動アニメ強制] => {4} "}},
      {Kind::fix_facing, {"[Switch Fixed Direction] => {4} ", "[向き固定ON/OFF] => {4} "}},
  });
}();

/// Each takes the pictures and the image.
constexpr auto mask_effects = [] {
  using Kind = MaskEffect::Kind;
  return std::to_array<Term<Kind>>({
      {Kind::reset, {"[Reset All Masks (Stop)]", "[マスク機能全リセット(停止)]"}},
      {Kind::mask_pictures,
       {"[Enable Picture Mask] => ID {}", "[このﾋﾟｸﾁｬIDをﾏｽｸ対象にする] => ID {}"}},
      {Kind::hide_all, {"[Fill Mask to Hide Entire]", "[ﾏｽｸを全面[非表示]に塗る]"}},
      {Kind::reveal,
       {"[Add Visible Area (Black) to Mask] =>{1}", "[ﾏｽｸに表示範囲(黒)を追加] =>{1}"}},
  });
}();

std::string with_parameters(const Speaker& to, const Phrase& pattern, const Effect& view) {
  const auto& [first, second, third] = view.parameters;
  const std::string on_or_off = first.value == 0   ? "OFF"
                                : first.value == 1 ? "ON"
                                                   : to.spell(first);
  return to.fill(pattern, first, second, third, view.frames, on_or_off);
}

std::string pictures(const Speaker& to, const Operand& first, const Operand& last) {
  return first == last ? to.spell(first) + ' ' : to.say("{} to {} ", "{} ～ {} ", first, last);
}

std::string effect_on(Speaker& to, std::monostate /*unknown*/, const Effect& /*view*/) {
  return to.spell(to.give_up());
}

std::string effect_on(Speaker& to, const PictureEffect& target, const Effect& view) {
  return to.say("■Effect Picture: {}{}", "■ピクチャエフェクト：{}{}",
                pictures(to, target.first, target.last),
                with_parameters(to, to.term(picture_effects, target.kind), view));
}

std::string effect_on(Speaker& to, const CharacterEffect& target, const Effect& view) {
  return to.say("■Effect Character: {}{}", "■キャラエフェクト：{}{}", target.character,
                with_parameters(to, to.term(character_effects, target.kind), view));
}

std::string effect_on(Speaker& to, const MapEffect& target, const Effect& view) {
  if (target.kind != MapEffect::Kind::zoom) to.give_up();
  return to.say("■Effect Map: {}", "■マップエフェクト：{}", with_parameters(to, zoom, view));
}

std::string effect_on(Speaker& to, const MaskEffect& target, const Effect& view) {
  constexpr std::int32_t centered = 1;
  const auto& [x, y, anchor] = view.parameters;
  if (target.kind == MaskEffect::Kind::reveal && anchor.value != centered) to.give_up();
  const std::string image =
      to.say("[{}] X:{} Y:{} (Center)", "[{}] X{} Y{} (中心)", to.text(target.file), x, y);
  return to.say("■Mask: ", "■マスク機能：") + to.fill(to.term(mask_effects, target.kind),
                                                      pictures(to, target.first, target.last),
                                                      image);
}

}  // namespace

std::string effect(Speaker& to, const Command& command) {
  const Effect view = Effect::of(command);
  return std::visit([&](const auto& target) { return effect_on(to, target, view); }, view.target);
}

}  // namespace wolfev::wording
