#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "codegen/generators/picture_layout.hpp"
#include "report/terminal.hpp"

namespace wolfev {

/// Each frame's value from frame 0, and on a terminal a plot.
std::string tween_table(std::span<const std::int32_t> values, const Style& style);

/// The numbers of each group of each row.
std::string layout_table(const gen::PictureLayout& layout, const Style& style);

}  // namespace wolfev
