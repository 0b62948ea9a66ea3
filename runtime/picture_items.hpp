#pragma once

#include <cstdint>

namespace wolf {

/// What 変数操作+ can ask of a picture, as it numbers them.
struct PictureItems {
  enum Item : std::uint32_t {
    x,
    y,
    width,
    height,
    pattern,
    opacity,
    rotation,
    zoom,
    under_mouse,
    in_use,
    text_finished,
    width_zoom,
    height_zoom,
    top_left_x,
    top_left_y,
    top_right_x,
    top_right_y,
    bottom_left_x,
    bottom_left_y,
    bottom_right_x,
    bottom_right_y,
  };

  static constexpr std::uint32_t item_count = bottom_right_y + 1;
};

}  // namespace wolf
