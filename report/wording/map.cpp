#include <array>

#include "model/views/map_commands.hpp"
#include "report/wording/sentences.hpp"

namespace wolfev::wording {
namespace {

using Who = CharacterRef::Kind;

constexpr std::array<Phrase, 3> transitions{{
    {"at once", "ﾄﾗﾝｼﾞｼｮﾝなし"},
    {"Transition - No Fade", "ﾄﾗﾝｼﾞｼｮﾝ + 暗転なし"},
    {"Transition with Fade", "ﾄﾗﾝｼﾞｼｮﾝ + 暗転有り"},
}};

/// In the order of `PartyGraphics::Action`; each takes the member and the image.
constexpr std::array<Phrase, 4> party_actions{{
    {"Remove Member {} From Party", "{}人目をPTから削除"},
    {"Insert [{1}] Before Member {0}", "{}人目の前に[{}]を挿入"},
    {"Member {} now looks like [{}]", "{}人目を[{}]に変更"},
    {"Drop whoever looks like [{1}]", "PTから[{1}]を全削除"},
}};

constexpr std::array<Phrase, 11> party_specials{{
    {"Close the gaps in the line", "ｷｬﾗ画像の隊列を前に詰める"},
    {"Erase All Members", "パーティ全員の画像を消去"},
    {"Warp All Followers to Leader", "仲間全員を主人公の位置にワープ"},
    {"Companions copy the hero's moves", "仲間と主人公の動きをシンクロ開始"},
    {"Companions stop copying the hero's moves", "仲間と主人公のシンクロ解除"},
    {"Hide everyone", "パーティ全員を透明にする"},
    {"Show everyone again", "パーティ全員の透明を解除する"},
    {"Remember the current images", "パーティ全員の画像を記憶する"},
    {"Bring back the remembered images", "記憶したパーティ全員の画像をロード"},
    {"Companions walk behind the hero", "パーティの隊列をオンにする"},
    {"Companions stay where they are", "パーティの隊列を解除する"},
}};

std::string saved_position(const Speaker& to, const Operand& record) {
  if (!record.constant())
    return to.say("Leader to the stored place in {}", "主人公 SysDB 7-[{}]", record);
  return to.say("Leader to stored place {}", "主人公 SysDB 7-{}",
                fmt::format("{:02}", record.value)) +
         to.record_name({" [{}]", "：[{}]の位置"}, SystemTable::positions, record.value);
}

std::string hero_to_map(const Speaker& to, const Operand& map) {
  if (map == Transfer::current_map)
    return to.say("Leader, without changing maps,", "主人公 ▲現在のマップ");
  if (!map.constant())
    return to.say("Leader to the map whose ID is in {},", "主人公 ▲マップIDXX<{}>", map);
  return to.say("Leader ▲ Map ID {}{}", "主人公 ▲マップID{}{}", map,
                to.record_name({" [{}]", "[{}]"}, SystemTable::maps, map.value));
}

std::string traveller(Speaker& to, const Transfer& view) {
  const auto [kind, number] = view.character;
  switch (kind) {
    case Who::hero: return hero_to_map(to, view.map);
    case Who::this_event: return to.say("This Event", "このEv");
    case Who::variable: return "Ev[" + to.variable(number) + ']';
    case Who::companion: return to.spell(to.give_up());
    case Who::map_event: break;
  }
  const std::optional<Map>& map = to.script().file->map;
  const MapEvent* event = map ? map_event_numbered(*map, number) : nullptr;
  return to.spell(view.character) + (event != nullptr ? '[' + to.text(event->name) + ']' : "");
}

}  // namespace

std::string transfer(Speaker& to, const Command& command) {
  const Transfer view = Transfer::of(command);
  const std::string where =
      view.saved_position
          ? saved_position(to, *view.saved_position)
          : to.say("{} X:{} Y:{} {}", "{} X:{} Y:{} {}", traveller(to, view), view.position.x,
                   view.position.y, when(view.half_tiles, {"(in half tiles)", "[精密]"}));
  return to.say("■Transfer: {} [{}]", "■場所移動：{} [{}]", where,
                to.term(transitions, view.transition));
}

std::string erase_event(Speaker& to, const Command& command) {
  const EraseEvent view = EraseEvent::of(command);
  if (view.event.kind == Who::hero || view.event.kind == Who::companion) to.give_up();
  const std::string who = view.event.kind == Who::this_event
                              ? to.say("This Event", "このEv")
                              : to.say("Event {}", "Ev {}", Operand{view.event.number});
  return to.say("■Remove for Now: {}, fading over {} frames",
                "■イベントの一時消去：{} ({}フレーム)", who, view.frames);
}

std::string party_graphics(Speaker& to, const Command& command) {
  const PartyGraphics view = PartyGraphics::of(command);
  const Phrase action = view.action == PartyGraphics::Action::special
                            ? to.term(party_specials, view.special)
                            : to.term(party_actions, view.action);
  return to.say("■Party Sprites: ", "■パーティ画像：") + to.fill(action, view.member, view.image);
}

std::string set_passability(Speaker& to, const Command& command) {
  if (SetPassability::of(command).chip) to.give_up();
  return to.say("■Restore Every Chip's Passability", "■ﾏｯﾌﾟﾁｯﾌﾟ通行設定：設定初期化");
}

std::string switch_tileset(Speaker& to, const Command& command) {
  return to.say("■Use Tileset {}", "■ﾁｯﾌﾟｾｯﾄ切り替え： [{}] 番",
                SwitchTileset::of(command).tileset);
}

std::string overwrite_chips(Speaker& to, const Command& command) {
  const OverwriteChips view = OverwriteChips::of(command);
  return to.say(
      "■Paint Chip {5}: {3} by {4} tiles at ({1}, {2}) on layer {0}",
      "■ﾏｯﾌﾟﾁｯﾌﾟ上書き： [ ﾚｲﾔｰ {} / X {} / Y {} ] から[ 横{} / 縦{} ] をﾁｯﾌﾟ[ {} ]で上書き",
      view.layer, view.position.x, view.position.y, view.size.x, view.size.y, view.chip);
}

}  // namespace wolfev::wording
