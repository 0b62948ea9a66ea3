#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "runtime/fault.hpp"
#include "runtime/host.hpp"
#include "runtime/pictures.hpp"
#include "runtime/text.hpp"

namespace wolf {

/// Keeps pictures and files in memory and writes down what happens. It touches no real file and
/// opens no connection.
class HeadlessHost : public Host {
 public:
  struct Entry {
    std::int64_t frame = 0;
    /// The same in every language.
    std::string_view kind{};
    Words text{};
  };

  PlayerInput input;
  Pictures pictures;
  std::vector<Entry> trace;
  /// The trace ends when it has this many entries, or `most_bytes` of text.
  std::size_t most_entries = 10'000;
  std::uint64_t entries_left_out = 0;
  /// What was not modelled, each named once.
  std::vector<Words> notes;

  void show_message(std::string_view text) override {
    record("message", [&] { return words("message \"{}\"", "文章「{}」", text); });
  }

  bool takes_debug_text() override { return has_room(); }

  void show_debug_text(std::string_view text) override {
    record("debug", [&] { return words("debug text \"{}\"", "デバッグ文「{}」", text); });
  }

  Number choose(const std::vector<std::string>& texts, Number cancel_arm) override {
    constexpr Number cannot_cancel = 1;
    const Number choice = next_choice(texts);
    const auto index = static_cast<std::size_t>(choice) - 1;
    if (choice == 0 && cancel_arm != cannot_cancel) {
      record("choice", [] { return Words{"choice cancelled", "選択肢をキャンセル"}; });
      return cancel_arm;
    }
    if (index >= texts.size() || texts[index].empty()) {
      give_up("the player cannot take choice {} here", "ここでは選択肢 {} を選べません", choice);
    }
    record("choice",
           [&] { return words("choice {} \"{}\"", "選択肢{}「{}」", choice, texts[index]); });
    return choice + 1;
  }

  Number read_key(const KeyRequest& request) override {
    if (input.keys.empty()) {
      if (request.waits) {
        note({"a key input waits, but no key is left to press",
              "キー入力待ちですが、押すキーが残っていません"});
      }
      return 0;
    }
    const Number key = input.keys.front();
    const bool counts = request.codes.empty() || std::ranges::count(request.codes, key) > 0;
    if (counts || key == 0 || request.waits) input.keys.pop_front();
    if (!counts || key == 0) return 0;
    record("key", [&] { return words("key {}", "キー {}", key); });
    return key;
  }

  std::string enter_text(std::string_view initial) override {
    std::string text(initial);
    if (input.texts.empty()) {
      note({"no text was given for a keyboard entry, so nothing was typed",
            "キーボード入力の文字列が指定されていないため、何も入力していません"});
    } else {
      text = std::move(input.texts.front());
      input.texts.pop_front();
    }
    record("entry", [&] { return words("typed \"{}\"", "キーボード入力「{}」", text); });
    return text;
  }

  void change_picture(const PictureCommand& command) override {
    pictures.change(command);
    record("picture", [&] { return describe(command); });
  }

  Number picture_item(Number picture, Number item) override {
    if (const std::optional<Number> value = pictures.item(picture, item)) return *value;
    note({"images and fonts are not loaded, so a picture's size reads as 0",
          "画像やフォントは読み込まないため、ピクチャのサイズは 0 になります"});
    return 0;
  }

  void play_sound(const SoundCommand& command) override {
    record("sound", [&] { return describe(command); });
  }

  std::string read_file(std::string_view name) override {
    record("file", [&] { return words("read file \"{}\"", "ファイル読込「{}」", name); });
    if (const auto found = files_.find(name); found != files_.end()) return found->second;
    note_files();
    return "<NoFile>";
  }

  void write_file(std::string_view name, std::string_view text) override {
    record("file", [&] {
      return words(R"(write file "{}" in memory only: "{}")",
                   "ファイル出力「{}」（メモリ上のみ）:「{}」", name, text);
    });
    const auto [file, added] = files_.try_emplace(std::string(name));
    file_bytes_ += (added ? sizeof(*file) + name.size() : 0) + text.size() - file->second.size();
    if (file_bytes_ > most_bytes) {
      give_up("the files written take over 64 MiB", "出力したファイルが 64 MiB を超えました");
    }
    file->second = std::string(text);
  }

  std::string list_folder(std::string_view name) override {
    record("file", [&] { return words("list folder \"{}\"", "ファイルリスト取得「{}」", name); });
    note_files();
    return "<<ERROR>>";
  }

  std::string download(std::string_view url, std::string_view file) override {
    record("download", [&] {
      return words(R"(download "{}" to "{}": not done)",
                   "ダウンロード「{}」→「{}」（実行していません）", url, file);
    });
    note({"nothing is downloaded: every reply is empty",
          "ダウンロードは行いません。応答は常に空になります"});
    return {};
  }

  Number perform(const Request& request) override {
    record("other", [&] {
      std::string values;
      for (const Number number : request.numbers) values += join(" ", number);
      for (const std::string& text : request.texts) values += " \"" + text + '"';
      return words("{}{}", "{}{}", request.name, values);
    });
    note(words("not modelled: {}", "再現していません: {}", request.name));
    return 0;
  }

  void note(const Words& guess) override {
    constexpr std::size_t most_notes = 1000;
    if (notes.size() < most_notes && noted_.insert(guess.english).second) notes.push_back(guess);
  }

  void advance_frame() override {
    ++frame_;
    pictures.advance_frame();
  }

  void draw() override {}

  /// Empties the trace, and counts frames from 0 again.
  void restart_trace() {
    trace.clear();
    entries_left_out = trace_bytes_ = 0;
    frame_ = 0;
  }

 private:
  static constexpr std::size_t most_bytes = std::size_t{64} << 20U;

  /// For one more entry, which otherwise counts as left out.
  bool has_room() {
    const bool room = trace.size() < most_entries && trace_bytes_ <= most_bytes;
    if (!room) ++entries_left_out;
    return room;
  }

  void record(std::string_view kind, auto text) {
    if (!has_room()) return;
    trace.push_back({frame_, kind, text()});
    trace_bytes_ += 2 * trace.back().text.japanese.size();
  }

  void note_files() {
    note({"real files are not read: only those written during the run exist",
          "実際のファイルは読みません。実行中に出力したファイルだけが存在します"});
  }

  Number next_choice(const std::vector<std::string>& texts) {
    if (!input.choices.empty()) {
      const Number choice = input.choices.front();
      input.choices.pop_front();
      return choice;
    }
    note({"no choice was given, so the first one was taken",
          "選択肢の指定がないため、最初の項目を選びました"});
    const auto shown = std::ranges::find_if(texts, [](const auto& text) { return !text.empty(); });
    return shown == texts.end() ? 0 : static_cast<Number>(shown - texts.begin()) + 1;
  }

  /// Adds those of the values that differ from what a blank command has.
  template <class Command>
  struct Details {
    const Command& command;
    Words text;
    Command blank{};

    Details& add(Number Command::* value, std::string_view english, std::string_view japanese) {
      if (command.*value == blank.*value) return *this;
      text.english += join(", ", english, " ", command.*value);
      text.japanese += join("、", japanese, " ", command.*value);
      return *this;
    }
  };

  static Words describe(const PictureCommand& command) {
    using Command = PictureCommand;
    const std::string numbers = command.last == Command::same
                                    ? join(command.number)
                                    : join(command.number, "-", command.last);
    const std::string place =
        join(command.relative != 0 ? "+(" : "(", command.x, ", ", command.y, ")");
    Words head;
    switch (command.action) {
      case Command::Action::move:
        head = words("move picture {} to {}", "ピクチャ{}を {} へ移動", numbers, place);
        break;
      case Command::Action::erase:
        head = words("erase picture {}", "ピクチャ{}を消去", numbers);
        break;
      case Command::Action::drop_delayed:
        head = words("reset the delays of picture {}", "ピクチャ{}のディレイをリセット", numbers);
        break;
      default:
        head = words("show picture {} \"{}\" at {}", "ピクチャ{}「{}」を {} に表示", numbers,
                     command.content, place);
    }
    return Details<Command>{command, std::move(head)}
        .add(&Command::frames, "frames", "処理時間")
        .add(&Command::delay, "delay", "ディレイ")
        .add(&Command::width, "width", "横")
        .add(&Command::height, "height", "縦")
        .add(&Command::anchor, "anchor", "基準位置")
        .add(&Command::pattern, "pattern", "パターン")
        .add(&Command::opacity, "opacity", "不透明度")
        .add(&Command::angle, "angle", "角度")
        .add(&Command::width_zoom, "zoom", "拡大率")
        .text;
  }

  /// A sound from a database's file field has its settings on further lines.
  static std::string sound_file(std::string_view text) {
    std::string shown = join("\"", first_line(text), "\"");
    std::string settings;
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
      text.remove_prefix(end + 1);
      if (!text.empty()) settings += join(settings.empty() ? "" : ", ", first_line(text));
    }
    return settings.empty() ? shown : join(shown, " (", settings, ")");
  }

  static Words describe(const SoundCommand& command) {
    using Command = SoundCommand;
    constexpr std::array<std::string_view, 3> kinds{"BGM", "BGS", "SE"};
    const std::string_view kind =
        kinds[std::min(static_cast<std::size_t>(command.kind), kinds.size() - 1)];
    const std::string sound =
        join(kind, " ", command.file.empty() ? join(command.record) : sound_file(command.file));
    Words head = words("release {}", "{} をメモリから解放", sound);
    if (command.action == Command::Action::preload) {
      head = words("preload {}", "{} をメモリに読込", sound);
    } else if (command.action == Command::Action::play) {
      head = command.file.empty() && command.record == Command::none
                 ? words("stop {}", "{} を停止", kind)
                 : words("play {}", "{} を再生", sound);
    }
    return Details<Command>{command, std::move(head)}
        .add(&Command::frames, "frames", "処理時間")
        .add(&Command::volume, "volume", "音量")
        .add(&Command::pitch, "pitch", "周波数")
        .text;
  }

  std::int64_t frame_ = 0;
  std::size_t trace_bytes_ = 0;
  std::set<std::string> noted_;
  std::map<std::string, std::string, std::less<>> files_;
  std::size_t file_bytes_ = 0;
};

}  // namespace wolf
