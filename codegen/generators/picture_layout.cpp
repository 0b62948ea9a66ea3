#include "codegen/generators/picture_layout.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>

namespace wolfev::gen {
namespace {

constexpr std::int32_t first_basic_system_picture = 10'000;
constexpr std::int32_t last_basic_system_picture = 19'999;

/// The lowest number of each band that is drawn in front of something else. The last three are a
/// setting from 3.50.
constexpr std::array<std::int32_t, 6> band_starts{100'000,  0,        -99'999,
                                                  -199'999, -299'999, -399'999};
constexpr std::size_t bands_before_3_5 = 3;

bool meets_basic_system(std::int64_t base, std::int64_t count) {
  return base - 1 <= last_basic_system_picture && base + count > first_basic_system_picture;
}

std::optional<std::int32_t> crossed_band(std::span<const std::int32_t> starts, std::int64_t base,
                                         std::int64_t count) {
  const auto crossed = std::ranges::find_if(starts, [&](std::int32_t start) {
    // Exactly 100,000 may be the message layer itself.
    return (base < start || base == band_starts.front()) && base <= start && start < base + count;
  });
  return crossed == starts.end() ? std::nullopt : std::optional(*crossed);
}

/// The nearest round base that has neither fault. There is room without end above the last band.
std::int32_t free_base(std::span<const std::int32_t> starts, std::int32_t near,
                       std::int64_t count) {
  std::int32_t best = 101'000;
  for (std::int32_t base = 100'000; base >= -499'000; base -= 1000) {
    if (meets_basic_system(base, count) || crossed_band(starts, base, count)) continue;
    if (std::abs(base - near) < std::abs(best - near)) best = base;
  }
  return best;
}

}  // namespace

std::vector<LayoutWarning> check(const PictureLayout& layout, std::optional<Engine> engine) {
  const auto starts = std::span(band_starts)
                          .first(engine.value_or(newest_engine) == Engine::v3_5 ? band_starts.size()
                                                                                : bands_before_3_5);
  const std::int64_t count = std::int64_t{layout.cells()} * layout.slots();
  std::vector<LayoutWarning> warnings;
  const auto warn = [&](const Message& problem) {
    warnings.push_back({problem, message("--base {} is free", "--base {} なら問題ありません",
                                         free_base(starts, layout.base, count))});
  };
  if (meets_basic_system(layout.base, count)) {
    warn(message("pictures {} to {} meet those of the Basic System, {} to {}",
                 "ピクチャ {}～{} は、基本システムが使う {}～{} と重なります", layout.none(),
                 layout.last_number(), first_basic_system_picture, last_basic_system_picture));
  }
  if (const std::optional<std::int32_t> start = crossed_band(starts, layout.base, count)) {
    warn(
        message("pictures {} to {} cross a drawing band: the map, characters or messages can come "
                "between {} and {}",
                "ピクチャ {}～{} は表示レイヤーをまたぎます。{} と {} "
                "の間には、マップやキャラクター、文章が入ることがあります",
                layout.base, layout.last_number(), *start - 1, *start));
  }
  return warnings;
}

}  // namespace wolfev::gen
