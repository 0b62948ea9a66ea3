#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "model/new_command.hpp"
#include "model/views/operand.hpp"

namespace wolfev {

/// ピクチャ. Erasing uses only the numbers and times, and dropping delays only the numbers.
struct Picture {
  enum class Action : std::uint8_t { show, move, erase, drop_delayed };
  enum class Source : std::uint8_t { file, file_variable, text, window, window_variable };
  enum class Blend : std::uint8_t { normal, add, subtract, multiply, unchanged = 15 };
  enum class Anchor : std::uint8_t {
    top_left,
    center,
    bottom_left,
    top_right,
    bottom_right,
    top_center,
    bottom_center,
  };
  enum class Zoom : std::uint8_t { uniform, height_only, width_only, separate, unchanged };

  /// As a pattern, opacity, zoom or angle: the picture keeps what it has (同値).
  static constexpr Operand unchanged{-1'000'000};

  Action action = Action::show;
  Operand number;
  /// The end of a range of pictures that starts at `number`.
  std::optional<Operand> last;
  Operand duration;
  Operand delay;

  // Only showing uses these; the other actions keep stale values.
  Source source = Source::file;
  /// The file name or the text.
  StringOperand content;
  /// A file's columns and rows of patterns, or a window's size.
  Point size;
  Anchor anchor = Anchor::top_left;
  bool scrolls_with_map = false;

  Point position;
  bool relative = false;
  /// 自由変形: top right, bottom left and bottom right; `position` is the top left.
  std::optional<std::array<Point, 3>> corners;
  Operand pattern;
  Operand opacity;
  Blend blend = Blend::normal;
  Operand angle;
  Zoom zoom_mode = Zoom::uniform;
  Operand zoom;
  /// With `Zoom::separate`, where `zoom` is the width's.
  Operand height_zoom;
  /// Red, green and blue; nothing keeps the colour.
  std::optional<std::array<Operand, 3>> color;

  static Picture of(const Command& command);
};

/// A move that takes no time and keeps whatever it does not name.
struct PictureMove {
  Operand number;
  std::optional<Point> position;
  Operand opacity = Picture::unchanged;
  Operand zoom = Picture::unchanged;
  Operand angle = Picture::unchanged;

  Command encode(Storage& storage) const;
};

}  // namespace wolfev
