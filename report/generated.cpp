#include "report/generated.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace wolfev {
namespace {

std::string plot(std::span<const std::int32_t> values, const Style& style) {
  constexpr std::size_t height = 13;
  constexpr std::size_t width = 61;
  const auto [low, high] = std::ranges::minmax(values);
  const double span = std::max(static_cast<double>(high) - low, 1.0);
  std::vector<std::string> rows(height, std::string(width, ' '));
  for (std::size_t frame = 0; frame < values.size(); ++frame) {
    const double drop = (static_cast<double>(high) - values[frame]) / span * (height - 1);
    rows[static_cast<std::size_t>(std::lround(drop))][frame * (width - 1) / (values.size() - 1)] =
        '*';
  }
  const std::size_t margin = std::max(std::to_string(low).size(), std::to_string(high).size());
  std::string out = "\n";
  for (const std::string& row : rows) {
    std::string label;
    if (&row == &rows.front()) label = std::to_string(high);
    if (&row == &rows.back() && low != high) label = std::to_string(low);
    out += fmt::format("{:>{}} |{}\n", label, margin,
                       style.paint(Color::cyan, row.substr(0, row.find_last_not_of(' ') + 1)));
  }
  return out + fmt::format("{0:{1}} +{0:-<{2}}\n{0:{1}}  0{3:>{4}}\n", "", margin, width,
                           values.size() - 1, width - 1);
}

}  // namespace

std::string tween_table(std::span<const std::int32_t> values, const Style& style) {
  std::string out(Phrase{"   Frame        Value\n", "フレーム           値\n"}.in(style.language));
  for (std::size_t frame = 0; frame < values.size(); ++frame) {
    out += fmt::format("{:>8} {:>12}\n", frame, values[frame]);
  }
  return style.is_terminal ? out + plot(values, style) : out;
}

std::string layout_table(const gen::PictureLayout& layout, const Style& style) {
  const std::size_t digits =
      std::max(std::to_string(layout.base).size(), std::to_string(layout.last_number()).size());
  const auto range = [&](std::int32_t first) {
    return message("{0:>{2}} to {1:>{2}}", "{0:>{2}}～{1:>{2}}", first, first + layout.slots() - 1,
                   digits)
        .in(style.language);
  };
  const std::size_t row_width = std::max<std::size_t>(std::to_string(layout.rows - 1).size(), 3);
  std::string out;
  for (std::int32_t row = -1; row < layout.rows; ++row) {
    std::string line = row < 0 ? pad_to(Phrase{"Row", "行"}.in(style.language), row_width)
                               : fmt::format("{:>{}}", row, row_width);
    for (std::int32_t group = 0; group < layout.group_count(); ++group) {
      const std::string name = printable(layout.groups[static_cast<std::size_t>(group)]);
      const std::string numbers = range(layout.first_number(std::max(row, 0), group));
      line += "   " + pad_to(row < 0 ? name : numbers,
                             std::max(display_width(name), display_width(numbers)));
    }
    out += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return out +
         message("\n{} sprites in each; higher numbers are drawn in front. {} means none.\n",
                 "\n各 {} 枚です。番号が大きいほど手前に表示されます。{} は「なし」を表します。\n",
                 layout.slots(), layout.none())
             .in(style.language);
}

}  // namespace wolfev
