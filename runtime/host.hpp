#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/number.hpp"
#include "runtime/words.hpp"

namespace wolf {

/// ピクチャ, with its variables read. Codes are numbered as in the editor's lists.
struct PictureCommand {
  enum class Action : std::uint8_t { show_file, show_text, show_window, move, erase, drop_delayed };
  /// 同値: the picture keeps what it has.
  static constexpr Number same = -1'000'000;

  Action action = Action::move;
  /// The file name or the text.
  std::string content{};
  Number number = 0;
  /// The end of a range of pictures.
  Number last = same;
  Number frames = 0;
  Number delay = 0;
  /// A file's columns and rows of patterns, or a window's size.
  Number width = 1;
  Number height = 1;
  Number anchor = 0;
  Number scrolls_with_map = 0;
  Number relative = 0;
  Number x = 0;
  Number y = 0;
  Number pattern = same;
  Number opacity = same;
  Number blend = same;
  Number angle = same;
  Number width_zoom = same;
  Number height_zoom = same;
  Number red = same;
  Number green = same;
  Number blue = same;
  // 自由変形, where x and y are the top left.
  Number top_right_x = same;
  Number top_right_y = same;
  Number bottom_left_x = same;
  Number bottom_left_y = same;
  Number bottom_right_x = same;
  Number bottom_right_y = same;
};

/// サウンド, with its variables read.
struct SoundCommand {
  enum class Kind : std::uint8_t { bgm, bgs, effect };
  enum class Action : std::uint8_t { play, preload, release, release_all };
  static constexpr Number none = -1;

  Action action = Action::play;
  Kind kind = Kind::effect;
  std::string file{};
  /// In the system database's list for the kind. With no file either, the sound stops.
  Number record = none;
  /// The fade of music, or the delay of an effect.
  Number frames = 0;
  Number start = 0;
  Number volume = 100;
  Number pitch = 100;
  Number loop_point = 0;
};

/// キー入力.
struct KeyRequest {
  enum class Device : std::uint8_t { basic, keyboard, pad, mouse };

  Device device = Device::basic;
  /// The codes that count; any, if it is empty.
  std::vector<Number> codes{};
  bool waits = false;
};

/// A command that the runtime does not model, or a question about what such commands change.
struct Request {
  Words name{};
  /// As the command stores them, but with the values of its plain variables.
  std::vector<Number> numbers{};
  std::vector<std::string> texts{};
};

/// What the player does, in order.
struct PlayerInput {
  /// From 1; 0 cancels. When they run out, the first choice that is shown is taken.
  std::deque<Number> choices{};
  /// Each goes to the first key input that accepts it; 0 is no key for one input.
  std::deque<Number> keys{};
  std::deque<std::string> texts{};
};

/// Everything outside the events. A call that involves the player returns when the player is done.
class Host {
 public:
  virtual ~Host() = default;

  virtual void show_message(std::string_view text) = 0;
  /// A released game shows none, and does not work its special codes out.
  virtual bool takes_debug_text() = 0;
  virtual void show_debug_text(std::string_view text) = 0;
  /// Gives the arm to run: 2 for the first choice and so on, or `cancel_arm`. Empty texts are
  /// hidden, and a `cancel_arm` of 1 means that the player cannot cancel.
  virtual Number choose(const std::vector<std::string>& texts, Number cancel_arm) = 0;
  /// The code of a key that is down, or 0.
  virtual Number read_key(const KeyRequest& request) = 0;
  virtual std::string enter_text(std::string_view initial) = 0;

  virtual void change_picture(const PictureCommand& command) = 0;
  /// An item of 変数操作+, numbered as in the editor's list.
  virtual Number picture_item(Number picture, Number item) = 0;
  virtual void play_sound(const SoundCommand& command) = 0;

  virtual std::string read_file(std::string_view name) = 0;
  virtual void write_file(std::string_view name, std::string_view text) = 0;
  virtual std::string list_folder(std::string_view name) = 0;
  /// Gives the reply.
  virtual std::string download(std::string_view url, std::string_view file) = 0;

  /// Gives the answer, if the request is a question.
  virtual Number perform(const Request& request) = 0;
  /// The runtime had to guess, so the results may not be those of Game.exe.
  virtual void note(const Words& guess) = 0;

  /// Called between frames, whether or not they are drawn.
  virtual void advance_frame() = 0;
  virtual void draw() = 0;
};

}  // namespace wolf
