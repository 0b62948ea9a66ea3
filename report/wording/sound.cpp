#include "model/views/sound.hpp"

#include <array>

#include "report/wording/sentences.hpp"

namespace wolfev::wording {
namespace {

constexpr std::array<Phrase, 3> kinds{{{"BGM", "BGM"}, {"BGS", "BGS"}, {"SE", "SE"}}};
constexpr std::array<Phrase, 3> actions{
    {{"Play", "再生"}, {"Preload", "メモリロード"}, {"Unload", "メモリ解放"}}};

bool stops(const Sound& view) {
  return view.source == Sound::Source::database && view.record == Sound::stop;
}

SystemTable list_of(Sound::Kind kind) {
  if (kind == Sound::Kind::bgm) return SystemTable::bgm;
  return kind == Sound::Kind::bgs ? SystemTable::bgs : SystemTable::sound_effects;
}

std::string source(Speaker& to, const Sound& view) {
  if (stops(view)) return to.say(" Stop ", " 停止 ");
  switch (view.source) {
    case Sound::Source::database: {
      const std::string name =
          to.record_name({"[{}] ", "「{}」"}, list_of(view.kind), view.record.value);
      return to.say(" {}{}", "{}{}", view.record, name.empty() ? " " : name);
    }
    case Sound::Source::variable: return to.say(" Variable[{}] ", " 変数[{}] ", view.record);
    case Sound::Source::file:
      return to.say(" File [{}] Vol {}% Pitch {}% ", " ﾌｧｲﾙ[{}] 音 {}％ 周 {}％ ",
                    to.text(view.file), view.volume, view.pitch) +
             to.fill(when(view.kind != Sound::Kind::effect, {"Loop {} ms ", "ﾙ {}ms "}),
                     view.loop_point);
  }
  return to.spell(to.give_up());
}

std::string playing(Speaker& to, const Sound& view) {
  const Phrase verb = when(!stops(view), actions.front());
  if (view.kind != Sound::Kind::effect) {
    return to.say("{} / Fade Time: {} Frames", "{} / 処理時間:{}ﾌﾚｰﾑ", verb, view.frames) +
           to.fill(when(view.start.value != 0, {" / from {} ms in", " / 途中再生 {}ミリ秒から"}),
                   view.start);
  }
  // Which argument holds the channel is not established; it is 0 when all the spare ones are.
  if (view.start.value != 0 || view.loop_point.value != 0) to.give_up();
  return to.say("(0 Channel) {} / Delay: {} Frames", "(0 ﾁｬﾝﾈﾙ) {} / 遅延：{}ﾌﾚｰﾑ", verb,
                view.frames) +
         to.fill(when(view.pan.value != 0, {" / Pan: {}", " / パン:{}"}), view.pan);
}

}  // namespace

std::string sound(Speaker& to, const Command& command) {
  const Sound view = Sound::of(command);
  if (view.has_unknown_options) to.give_up();
  const std::string heading = to.say("■Sound: ", "■サウンド：");
  if (view.action == Sound::Action::release_all)
    return heading + to.say("Unload Everything", "メモリ全解放");
  const std::string action = view.action == Sound::Action::play
                                 ? playing(to, view)
                                 : to.spell(to.term(actions, view.action));
  return heading + to.spell(to.term(kinds, view.kind)) + source(to, view) + action;
}

std::string synthetic_voice(Speaker& to, const Command& command) {
  const SyntheticVoice view = SyntheticVoice::of(command);
  return to.say("■Speak [{0}] after {4} frames, at {1}% speed, {2}% volume and {3}% pitch",
                "■合成音声：[{}] 速度[{}]％/音量[{}]％/声の高さ[{}]％/遅延[{}]ﾌﾚｰﾑ",
                to.text(view.text), view.speed, view.volume, view.pitch, view.delay);
}

}  // namespace wolfev::wording
