#include "report/figures.hpp"

#include <cmath>

namespace wolfev {

std::string figure(double value) {
  if (value < 10 && std::round(value * 10) != std::round(value) * 10)
    return fmt::format("{:.1f}", value);
  // An integer is far quicker to format.
  constexpr double largest_exact = 1e15;
  std::string digits =
      value < largest_exact ? std::to_string(std::llrint(value)) : fmt::format("{:.0f}", value);
  for (std::size_t left = digits.size(); left > 3; left -= 3) digits.insert(left - 3, 1, ',');
  return digits;
}

std::string percentage(double share) {
  return (share < 0.01 ? fmt::format("{:.2f}", share * 100) : figure(share * 100)) + '%';
}

Message cost_footnote(bool assumed, bool calibrated) {
  const Phrase unit{"Costs count in plain assignments",
                    "負荷は、単純な変数操作1回を 1 とした値です"};
  if (calibrated) {
    return message(
        "{}, as calibrated on this game's Game.exe{}.", "{}（このゲームの Game.exe での実測{}）。",
        unit,
        assumed ? Phrase{"; some are estimated from those", "。一部はそこからの推定"} : Phrase());
  }
  if (!assumed)
    return message("{}, as measured on Game.exe 2.10.", "{}（Game.exe 2.10 での実測）。", unit);
  return message(
      "{}. They are assumed: only common events on Game.exe 2.10 have been measured in full.",
      "{}。すべて実測できているのは Game.exe 2.10 "
      "のコモンイベントだけなので、ここでの値は推定です。",
      unit);
}

}  // namespace wolfev
