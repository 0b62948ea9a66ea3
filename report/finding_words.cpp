#include "report/figures.hpp"
#include "report/lint_report.hpp"

namespace wolfev {

Message price_of(const Finding& finding) {
  if (!finding.waste) return {};
  const Waste& waste = *finding.waste;
  const std::string each = figure(waste.each.units);
  if (waste.times.count == 0) {
    return message("would cost about {} assignments, but is disabled",
                   "実行されれば負荷は約 {}（現在は無効）", each);
  }
  Message once = message("costs about {} assignments each time", "1回あたりの負荷は約 {}", each);
  const char* const guess = waste.times.guessed ? "*" : "";
  if (finding.heat) {
    const std::string per_frame = figure(finding.heat->per_frame.units);
    return per_frame == each ? once
                             : message("{}, and about {} a frame{}", "{}、1フレームでは約 {}{}",
                                       once, per_frame, guess);
  }
  if (waste.times.count == 1) return once;
  return message("{}, and up to {} in {} times{}", "{0}、{2} 回で最大 {1}{3}", once,
                 figure(waste.total().units), figure(waste.times.count), guess);
}

Message chain_of(const Finding& finding) {
  if (!finding.heat) return {};
  const Heat& heat = *finding.heat;
  if (heat.chain.size() == 1) {
    return heat.from_loop
               ? message("it is in a loop that waits", "ウェイトのあるループの中にあります")
               : message("this event starts by itself", "このイベントは並列実行か自動実行です");
  }
  Message chain = heat.from_loop ? message("a waiting loop in {}", "{}のウェイトのあるループ",
                                           title_of(heat.chain.front()))
                                 : title_of(heat.chain.front());
  if (heat.left_out > 0)
    chain = message("{} → ({} more)", "{} →（{} 個省略）", chain, heat.left_out);
  for (const ScriptRef& event : std::span(heat.chain).subspan(1))
    chain = message("{} → {}", "{} → {}", chain, title_of(event));
  return chain;
}

Message paragraph_of(const Finding& finding) {
  Message text = message("{}, line {}: {}.", "{}の {} 行目: {}。", title_of(finding.script),
                         finding.line, finding.message);
  if (finding.waste) {
    text = message("{} It {}{}.", "{}{}{}。", text, price_of(finding),
                   finding.waste->each.assumed ? Phrase{" (assumed)", "（推定）"} : Phrase());
  }
  if (finding.heat)
    text = message("{} Every frame: {}.", "{}毎フレーム: {}。", text, chain_of(finding));
  return message("{} Help: {}", "{}ヒント: {}", text, finding.help);
}

}  // namespace wolfev
