#include "report/wording/wording.hpp"

#include <array>
#include <vector>

#include <fmt/format.h>

#include "model/views/checkpoint.hpp"
#include "model/views/control.hpp"
#include "report/wording/sentences.hpp"

namespace wolfev {
namespace wording {
namespace {

/// The commands that have no argument but a text.
constexpr auto simple_commands = std::to_array<Term<Code>>({
    {Code::blank, {"■", "■"}},
    {Code::comment, {"▼ {}", "▼ {}"}},
    {Code::else_arm, {"-◇Else", "-◇上記以外"}},
    {Code::cancel_arm, {"-◇Case: Cancel", "-◇キャンセルの場合"}},
    {Code::branch_end, {"◇End◇", "◇分岐終了◇"}},
    {Code::endless_loop, {"■Loop Start", "■ループ開始"}},
    {Code::loop_end, {"◇Loop End Point◇◇", "◇ループここまで◇◇"}},
    {Code::break_loop, {"■Break Loop", "■ループ中断"}},
    {Code::continue_loop, {"■Go to Loop Start", "■ループ開始へ戻る"}},
    {Code::end_event, {"■Exit Event", "■イベント処理中断"}},
    {Code::label,
     {"●Label Point [{}] <<<<<<<<<<<<<<<<★", "●ラベル地点 【{}】　＜＜＜＜＜＜＜＜＜＜＜＜＜＜★"}},
    {Code::jump,
     {"●Label Jump [{}] >>>>>>>>>>>>>>>>>>>>>>>>>",
      "●ラベルに飛ぶ 【{}】　＞＞＞＞＞＞＞＞＞＞＞＞＞＞＞＞＞＞＞＞＞＞＞＞＞"}},
    {Code::show_message, {"■Show Message: {}", "■文章:{}"}},
    {Code::abort_choices, {"■Abort Choices", "■選択肢の強制中断"}},
    {Code::abort_message, {"■Abort Message", "■文章の強制中断"}},
    {Code::debug_text, {"■Debug Text: {}", "■デバッグ文:{}"}},
    {Code::clear_debug_text, {"■Debug Text Clear All", "■デバッグ文の全消去"}},
    {Code::prepare_transition, {"■Hold the Screen for a Transition", "■トランジション準備"}},
    {Code::run_transition, {"■Play the Transition", "■トランジション実行"}},
    {Code::return_to_title, {"■Go to Title", "■タイトル画面へ戻る"}},
    {Code::quit_game, {"■Game End", "■ゲーム終了"}},
    {Code::restart_game, {"■Relaunch (Pro)", "■[Pro] ゲーム再起動"}},
    {Code::freeze_screen, {"■Freeze All but Pictures", "■ピクチャ以外の画像更新[停止]"}},
    {Code::unfreeze_screen, {"■Unfreeze", "■ピクチャ以外の画像更新[再開]"}},
    {Code::wait_for_routes, {"■Wait for Move Route", "■動作完了までウェイト"}},
    {Code::let_events_move, {"■Let Events Move", "■イベント処理中のEv移動ON"}},
    {Code::hold_events, {"■Hold Events Still", "■イベント処理中のEv移動OFF"}},
});

std::string checkpoint(Speaker& to, const Command& command) {
  constexpr std::array<Phrase, 2> kinds{
      {{" Checkpoint ", "チェックポイント"}, {" [Special] Checkpoint ", "【特】チェックポイント"}}};
  return "■" + to.spell(to.term(kinds, Checkpoint::of(command).kind)) + "■■■■■■■■■■■■■■■■■■■■■■■■";
}

std::string sentence(Speaker& to, const Command& command) {
  switch (command.code()) {
    case Code::checkpoint: return checkpoint(to, command);
    case Code::counted_loop:
      return to.say("■Repeat Loop [ {} ] Times", "■回数付きループ [ {} ]回",
                    CountedLoop::of(command).count);
    case Code::wait:
      return to.say("■Wait: {} Frames", "■ウェイト：{} フレーム", Wait::of(command).frames);
    case Code::number_condition: return number_condition(to, command);
    case Code::string_condition: return string_condition(to, command);
    case Code::choices: return choices(to, command);
    case Code::special_choice_arm: return special_choice_arm(to, command);
    case Code::set_variable: return set_variable(to, command);
    case Code::set_string: return set_string(to, command);
    case Code::set_variable_plus: return set_variable_plus(to, command);
    case Code::call_by_id:
    case Code::call_by_name:
    case Code::reserve_event: return call(to, command);
    case Code::database: return database(to, command);
    case Code::database_csv: return database_csv(to, command);
    case Code::save_or_load: return save_or_load(to, command);
    case Code::read_from_save:
    case Code::write_into_save: return save_access(to, command);
    case Code::download: return download(to, command);
    case Code::key_input: return key_input(to, command);
    case Code::synthesize_input: return synthesize_input(to, command);
    case Code::restrict_input: return restrict_input(to, command);
    case Code::picture: return picture(to, command);
    case Code::effect: return effect(to, command);
    case Code::screen_tint: return screen_tint(to, command);
    case Code::set_transition: return set_transition(to, command);
    case Code::shake_screen: return shake_screen(to, command);
    case Code::scroll_screen: return scroll_screen(to, command);
    case Code::sound: return sound(to, command);
    case Code::synthetic_voice: return synthetic_voice(to, command);
    case Code::transfer: return transfer(to, command);
    case Code::erase_event: return erase_event(to, command);
    case Code::party_graphics: return party_graphics(to, command);
    case Code::set_passability: return set_passability(to, command);
    case Code::switch_tileset: return switch_tileset(to, command);
    case Code::overwrite_chips: return overwrite_chips(to, command);
    case Code::move_route: return move_route(to, command);
    default:
      return to.fill(to.term(simple_commands, command.code()), to.text(command.string_at(0)));
  }
}

/// The command's name, then its code and arguments much as event code has them.
std::string raw_arguments(const Speaker& to, const Command& command) {
  std::vector<std::string> strings;
  for (const std::string_view bytes : command.strings())
    strings.push_back('"' + to.text(bytes) + '"');
  const Phrase name =
      wolfev::name_of(command.code()).value_or(Phrase{"Unknown command", "不明なコマンド"});
  return fmt::format("{}{} [{}]({})({})", command.role() == Role::arm ? "-◇" : "■", to.spell(name),
                     static_cast<std::int32_t>(command.code()), fmt::join(command.ints(), ","),
                     fmt::join(strings, ","));
}

}  // namespace
}  // namespace wording

std::string Wording::sentence(const ScriptRef& script, Line line) const {
  const Command& command = script.script->commands[line];
  wording::Speaker to(catalog_, script, language_, length_);
  std::string words = command.code() == Code::arm
                          ? wording::arm(to, command, opener_of(command, *script.script))
                          : wording::sentence(to, command);
  if (!to.understood()) return wording::raw_arguments(to, command);
  return words;
}

const Command* Wording::opener_of(const Command& arm, const Script& script) const {
  if (const auto known = openers_.find(&arm); known != openers_.end()) return known->second;

  // One pass settles all of a script's arms. `open` has the branch at each indent up to the line's.
  std::vector<const Command*> open;
  for (const Command& command : script.commands) {
    open.resize(static_cast<std::size_t>(command.indent()) + 1);
    if (command.role() == Role::arm) openers_[&command] = open.back();
    if (command.role() == Role::branch) open.back() = &command;
    if (command.role() == Role::branch_end) open.back() = nullptr;
  }
  return openers_[&arm];
}

std::string indent_bars(int indent) {
  std::string bars(2 * static_cast<std::size_t>(indent), ' ');
  for (std::size_t at = 1; at < bars.size(); at += 2) bars[at] = '|';
  return bars;
}

}  // namespace wolfev
