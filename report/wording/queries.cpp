#include <array>
#include <variant>

#include "model/views/set_variable_plus.hpp"
#include "report/wording/operators.hpp"
#include "report/wording/sentences.hpp"

namespace wolfev::wording {
namespace {

/// In the order of `CharacterQuery::Item`.
constexpr std::array<Phrase, 18> character_items{{
    {"Tile X", "X座標(標準)"},
    {"Tile Y", "Y座標(標準)"},
    {"X Position (Precise) [Left of Character]", "X座標(精密) *ｷｬﾗ左側位置"},
    {"Y Position (Precise) [Top of Character]", "Y座標(精密) *ｷｬﾗ足下-1位置"},
    {"Elevation", "高さ(ﾋﾟｸｾﾙ数)"},
    {"Facing", "向き(1～9)"},
    {"X on the Screen", "画面X座標"},
    {"Y on the Screen", "画面Y座標"},
    {"Shadow", "影ｸﾞﾗﾌｨｯｸ番号"},
    {"Tag Underfoot", "現在地点ﾀｲﾙのﾀｸﾞ番号"},
    {"ID", "イベントID"},
    {"Being in View", "画面内にいる？(1=YES 0=NO)"},
    {"Page in Effect", "現在の起動ﾍﾟｰｼﾞ 0=ﾅｼ 1～=起動ﾍﾟｰｼﾞ"},
    {"Trigger", "起動条件(0:決定ｷｰ ～ 4:Ev接触)"},
    {"Horizontal Reach of Contact", "接触範囲拡張Ｘ"},
    {"Vertical Reach of Contact", "接触範囲拡張Ｙ"},
    {"Pose", "アニメパターン[0-9]"},
    {"Being in Motion", "移動中？[1=YES 0=NO / ※主人公のみ1ﾌﾚ以上停止時のみ0]"},
}};

/// In the order of `PositionQuery::Item`.
constexpr std::array<Phrase, 11> position_items{{
    {"Uppermost Tag", "最も上にあるﾀｲﾙのﾀｸﾞ番号"},
    {"Event ID", "ｲﾍﾞﾝﾄID"},
    {"Blocked by Tiles", "通行判定:タイル(○=0,×=1)"},
    {"Blocked by Tiles or Events", "通行判定:タイル＆イベント(○=0,×=1)"},
    {"Uppermost Chip", "最も上にあるチップ番号"},
    {"Chip on Layer 1", "レイヤー1のチップ番号"},
    {"Chip on Layer 2", "レイヤー2のチップ番号"},
    {"Chip on Layer 3", "レイヤー3のチップ番号"},
    {"Tag on Layer 1", "レイヤー1のタグ番号"},
    {"Tag on Layer 2", "レイヤー2のタグ番号"},
    {"Tag on Layer 3", "レイヤー3のタグ番号"},
}};

/// In the order of `GameQuery::Item`.
constexpr std::array<Phrase, 22> game_items{{
    {"[Map] Current Map ID", "[ﾏｯﾌﾟ]現在のマップID"},
    {"[Sound] Playing BGM Number", "[ｻｳﾝﾄﾞ]再生中のBGM番号"},
    {"Which BGS Is On", "[ｻｳﾝﾄﾞ]再生中のBGS番号"},
    {"How Far the BGM Has Played", "BGM現在再生位置(ﾐﾘ秒･1周目のみ/MIDIならTick値)"},
    {"How Far the BGS Has Played", "BGS現在再生位置(ﾐﾘ秒･1周目のみ)"},
    {"How Long the BGM Lasts", "BGMの曲の長さ(ﾐﾘ秒/MIDIならTick値)"},
    {"How Long the BGS Lasts", "BGSの曲の長さ(ﾐﾘ秒)"},
    {"State of the Left Button", "ﾏｳｽ左ｸﾘｯｸ状態"},
    {"State of the Right Button", "ﾏｳｽ右ｸﾘｯｸ状態"},
    {"State of the Middle Button", "ﾏｳｽ中ｸﾘｯｸ状態"},
    {"How Far the Wheel Turned", "ﾏｳｽﾎｲｰﾙ変化"},
    {"How Far the Pointer Moved Across", "ﾏｳｽX座標の変化"},
    {"How Far the Pointer Moved Down", "ﾏｳｽY座標の変化"},
    {"Which Event Is Under the Pointer", "ﾏｳｽ座標にあるEvID"},
    {"Which Map Event This Is", "ﾏｯﾌﾟｲﾍﾞﾝﾄID(ｺﾓﾝなら呼び出し元ID)"},
    {"Columns in the Map", "マップサイズ[横]"},
    {"Rows in the Map", "マップサイズ[縦]"},
    {"Which Common Event This Is", "このｺﾓﾝｲﾍﾞﾝﾄID(ｺﾓﾝでなければ-1)"},
    {"Which Event Is Running", "処理中の自動/接触/決定ｷｰEv番号[ｺﾓﾝなら+500000]"},
    {"Which Line the Running Event Is On", "処理中のEv行数 [自動/接触/決定キー起動Ev]"},
    {"Pointer's X", "マウスX座標"},
    {"Pointer's Y", "マウスY座標"},
}};

/// In the order of `PictureQuery::Item`.
constexpr std::array<Phrase, 21> picture_items{{
    {"X Position", "X座標"},
    {"Y Position", "Y座標"},
    {"Image Width", "画像サイズ(横)"},
    {"Image Height", "画像サイズ(縦)"},
    {"Pattern", "パターン番号"},
    {"Opacity", "不透明度"},
    {"Angle", "角度"},
    {"Zoom", "拡大率"},
    {"Being Under the Pointer", "マウス重なってる？[1=YES]"},
    {"Picture in Use? (1:Yes)", "ピクチャが使用中？[1=YES]"},
    {"Having Shown All Its Text", "文字列、表示完了？(1=YES)"},
    {"Horizontal Zoom", "拡大率(横)"},
    {"Vertical Zoom", "拡大率(縦)"},
    {"X of the Upper Left Corner", "左上X座標 [自由変形時以外なら-1]"},
    {"Y of the Upper Left Corner", "左上Y座標 [自由変形時以外なら-1]"},
    {"X of the Upper Right Corner", "右上X座標 [自由変形時以外なら-1]"},
    {"Y of the Upper Right Corner", "右上Y座標 [自由変形時以外なら-1]"},
    {"X of the Lower Left Corner", "左下X座標 [自由変形時以外なら-1]"},
    {"Y of the Lower Left Corner", "左下Y座標 [自由変形時以外なら-1]"},
    {"X of the Lower Right Corner", "右下X座標 [自由変形時以外なら-1]"},
    {"Y of the Lower Right Corner", "右下Y座標 [自由変形時以外なら-1]"},
}};

std::string query(Speaker& to, std::monostate /*unknown*/) {
  return to.spell(to.give_up());
}

std::string query(Speaker& to, const CharacterQuery& asked) {
  const std::string who = asked.character.kind == CharacterRef::Kind::this_event
                              ? to.say("This Map Event", "呼出ﾏｯﾌﾟｲﾍﾞﾝﾄ")
                              : to.spell(asked.character);
  return to.say("{}'s {}", "{} の {}", who, to.term(character_items, asked.item));
}

std::string query(Speaker& to, const PositionQuery& asked) {
  return to.say("{}X:{} Y:{} - {}", "{}X:{} Y:{}の{}",
                when(asked.half_tiles, {"(in half tiles) ", "[ﾏｯﾌﾟ精密座標] "}), asked.position.x,
                asked.position.y, to.term(position_items, asked.item));
}

std::string query(Speaker& to, const GameQuery& asked) {
  return to.spell(to.term(game_items, asked.item));
}

std::string query(Speaker& to, const PictureQuery& asked) {
  return to.say("Picture: {}'s {}", "ﾋﾟｸﾁｬ:{} の {}", asked.picture,
                to.term(picture_items, asked.item));
}

}  // namespace

std::string set_variable_plus(Speaker& to, const Command& command) {
  const SetVariablePlus view = SetVariablePlus::of(command);
  if (view.assignment > Assignment::absolute) to.give_up();
  return to.say("■Set Variable+: {}{} {} {}", "■変数操作+: {}{} {} {}",
                when(view.limited, {"[Limit]", "[ﾘ]"}), view.target,
                to.term(assignments, view.assignment),
                std::visit([&](const auto& asked) { return query(to, asked); }, view.query));
}

}  // namespace wolfev::wording
