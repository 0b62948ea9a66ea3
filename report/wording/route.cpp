#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "model/views/move_route.hpp"
#include "report/wording/sentences.hpp"
#include "report/wording/text.hpp"

namespace wolfev::wording {
namespace {

/// Each takes the step's two arguments, then the name of the record that the first one picks.
constexpr auto steps = [] {
  using enum StepCode;
  return std::to_array<Term<StepCode>>({
      {move_down, {"↓", "下"}},
      {move_left, {"←", "左"}},
      {move_right, {"→", "右"}},
      {move_up, {"↑", "上"}},
      {move_down_left, {"↙", "左下"}},
      {move_down_right, {"↘", "右下"}},
      {move_up_left, {"↖", "左上"}},
      {move_up_right, {"↗", "右上"}},
      {face_down, {"Look South", "下向"}},
      {face_left, {"Look West", "左向"}},
      {face_right, {"Look East", "右向"}},
      {face_up, {"Look North", "上向"}},
      {face_down_left, {"Look Southwest", "左下向"}},
      {face_down_right, {"Look Southeast", "右下向"}},
      {face_up_left, {"Look Northwest", "左上向"}},
      {face_up_right, {"Look Northeast", "右上向"}},
      {move_randomly, {"Move Randomly", "ランダム移動"}},
      {approach_hero, {"Approach the Hero", "主人公に接近"}},
      {flee_hero, {"Flee the Hero", "主人公から離れる"}},
      {step_forward, {"Step Forward", "一歩前進"}},
      {step_back, {"Back Up", "一歩後退"}},
      {jump, {"Jump - Right:[{}] Down:[{}]", "ジャンプ - 右:[{}] 下:[{}]"}},
      {turn_right, {"Turn Right", "右に1つ回転"}},
      {turn_left, {"Rotate Counterclockwise", "左に1つ回転"}},
      {turn_either_way, {"Rotate Either Way", "左右ランダム回転"}},
      {face_randomly, {"Look Anywhere", "完全ランダム回転"}},
      {face_hero, {"Face Toward Leader", "主人公の方を向く"}},
      {face_away, {"Turn Its Back on the Hero", "主人公の逆を向く"}},
      {set_variable, {"Set Variable: [{}] = [{}]", "変数設定{}={}"}},
      {set_speed, {"Set Move Speed -> {}", "移動速度を設定 => {}"}},
      {set_frequency, {"How Often to Step: {}", "移動頻度を設定 => {}"}},
      {set_animation_rate, {"How Fast to Animate: {}", "アニメ頻度を設定 => {}"}},
      {idle_animation_on, {"Animate While Standing", "待機時アニメON"}},
      {idle_animation_off, {"Don't Animate While Standing", "待機時アニメOFF"}},
      {walk_animation_on, {"Animate While Walking", "移動アニメON"}},
      {walk_animation_off, {"Don't Animate While Walking", "移動アニメOFF"}},
      {fixed_facing_on, {"Lock Facing", "向き固定ON"}},
      {fixed_facing_off, {"Unlock Facing", "向き固定OFF"}},
      {pass_through_on, {"Ignore Obstacles", "すり抜けON"}},
      {pass_through_off, {"Stop at Obstacles", "すり抜けOFF"}},
      {on_top_on, {"Draw on Top", "主人公より上ON"}},
      {on_top_off, {"Don't Draw on Top", "主人公より上OFF"}},
      {set_graphic, {"Use Image {0}{2}", "ｸﾞﾗﾌｨｯｸ変更 {0}{2}"}},
      {set_opacity, {"Opacity {}", "不透明度設定 {}"}},
      {play_sound, {"Sound {0}{2}", "効果音再生 {0}{2}"}},
      {wait, {"Wait {} Frames", "ウェイト {}フレーム"}},
      {half_tile_steps, {"Take Half Steps", "半歩移動に設定"}},
      {whole_tile_steps, {"Take Whole Steps", "全歩移動に設定"}},
      {pattern_1, {"Pose 1", "アニメパターン1"}},
      {pattern_2, {"Pose 2", "アニメパターン2"}},
      {pattern_3, {"Pose 3", "アニメパターン3"}},
      {approach_event, {"Head for Ev{}", "Ev{}に接近"}},
      {approach_position, {"Head for ({}, {})", "X[{}] Y[{}]の位置に一歩移動"}},
      {add_to_variable, {"Set Variable: [{}] += [{}]", "変数設定{}+={}"}},
      {pattern_4, {"Pose 4", "アニメパターン4"}},
      {pattern_5, {"Pose 5", "アニメパターン5"}},
      {set_height, {"Elevation {}", "高さ変更 -> 高さ{}"}},
      {find_path, {"Find a Path to ({}, {})", "X[{}] Y[{}]の位置へ自動移動"}},
  });
}();

constexpr std::size_t longest_sentence = 200;

std::string picked_record(const Speaker& to, const Step& step) {
  const bool picks = step.code == StepCode::set_graphic || step.code == StepCode::play_sound;
  if (!picks || !step.first.constant()) return {};
  const SystemTable table = step.code == StepCode::play_sound ? SystemTable::sound_effects
                                                              : SystemTable::character_images;
  return to.record_name({":{}", ":{}"}, table, step.first.value);
}

/// An unknown step is shown as event code has it, and leaves the others readable.
std::string step_words(const Speaker& to, const RouteStep& stored) {
  const Step step = Step::of(stored);
  const auto known = std::ranges::find(steps, step.code, &Term<StepCode>::key);
  if (known != steps.end())
    return to.fill(known->phrase, step.first, step.second, picked_record(to, step));
  return fmt::format("[{}{}{}]", stored.code, stored.ints.empty() ? "" : ",",
                     fmt::join(stored.ints, ","));
}

}  // namespace

std::string move_route(Speaker& to, const Command& command) {
  const MoveRoute view = MoveRoute::of(command);
  std::string options = to.spell(when(view.waits, {"[Until Done]", "[ｳｪｲﾄ]"})) +
                        to.spell(when(view.skips_blocked_steps, {"[Skip] ", "[ｽｷｯﾌﾟ] "}));
  if (!options.empty()) options += ' ';
  std::string words = to.say("■Move Route: {}{}", "■動作指定：{}{}", options, view.character);
  for (const RouteStep& step : view.steps) words += " / " + step_words(to, step);
  return abridged(std::move(words), to.at_most(longest_sentence));
}

}  // namespace wolfev::wording
