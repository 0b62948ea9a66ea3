#include "analyzer/loop_scans.hpp"

namespace wolfev {

LoopScans price_scans(const Loop& loop, const ScanPrices& prices) {
  const auto scan = [&](auto price, Line top, std::optional<Line> bottom) -> std::optional<Scan> {
    if (!bottom) return std::nullopt;
    return Scan{*bottom - top, (prices.*price)(*bottom - top)};
  };
  const std::optional<std::int32_t> count = loop.count ? loop.count->constant() : std::nullopt;

  LoopScans scans;
  if (count.value_or(2) > 1) scans.repeat = scan(&ScanPrices::repeat, loop.head, loop.end);
  if (loop.count && count.value_or(0) <= 0) {
    scans.skip = scan(&ScanPrices::skip_loop, loop.start, loop.end);
  }
  for (const LoopExit& exit : loop.breaks) {
    scans.breaks.push_back({exit.line, scan(&ScanPrices::break_out, exit.line, exit.end)});
  }
  for (const LoopExit& exit : loop.continues) {
    scans.continues.push_back(
        {exit.line,
         scan(&ScanPrices::continue_out, exit.line, loop.count ? exit.end : std::nullopt),
         scan(&ScanPrices::continue_back, exit.head, exit.line)});
  }
  return scans;
}

}  // namespace wolfev
