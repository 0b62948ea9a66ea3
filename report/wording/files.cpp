#include "model/views/files.hpp"

#include <array>

#include "report/wording/sentences.hpp"

namespace wolfev::wording {

std::string save_or_load(Speaker& to, const Command& command) {
  constexpr std::array<Phrase, 2> actions{
      {{"■Save Data:  {}", "■データのセーブ： {}"}, {"■Load Data:  {}", "■データのロード： {}"}}};
  const SaveOrLoad view = SaveOrLoad::of(command);
  return to.fill(to.term(actions, view.action), view.save);
}

std::string save_access(Speaker& to, const Command& command) {
  const SaveAccess view = SaveAccess::of(command);
  const std::string saved =
      to.say("Save Data [{}]'s {}", "ｾｰﾌﾞﾃﾞｰﾀ[{}]の {}", view.save, view.saved);
  return view.reads ? to.say("■Read Save Data:  {} = {}", "■ｾｰﾌﾞﾃﾞｰﾀの内容読込： {} = {}",
                             view.value, saved)
                    : to.say("■Write to Save Data: {} =  {}", "■ｾｰﾌﾞﾃﾞｰﾀに書き込み：{} =  {}",
                             saved, view.value);
}

std::string download(Speaker& to, const Command& command) {
  const Download view = Download::of(command);
  if (view.has_unknown_text) to.give_up();
  std::string words = to.say("■Fetch {}{} ", "■ダウンロード：URL[ {} ]{} ", to.text(view.url),
                             when(view.waits, {" (until done)", "<ｳｪｲﾄ>"}));
  if (view.opens_browser)
    return words + to.say("as a web page for the player", " URLをブラウザで開く");
  if (view.file) words += to.say("into the file {} ", " 保存先[ {} ] ", to.text(*view.file));
  if (view.reply) words += to.say(" > [ {} ]", " > [ {} ]に格納", Operand{*view.reply});
  return words;
}

}  // namespace wolfev::wording
