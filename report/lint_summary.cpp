#include <algorithm>
#include <cmath>

#include "report/figures.hpp"
#include "report/lint_report.hpp"

namespace wolfev {
namespace {

constexpr std::size_t most_events = 15;
constexpr std::size_t column_width = 10;

std::string columns(std::initializer_list<std::string> cells) {
  std::string row;
  for (const std::string& cell : cells) {
    row.append(column_width - std::min(column_width - 1, display_width(cell)), ' ').append(cell);
  }
  return row + "  ";
}

std::string figures_of(const Load& load, const Load& frame, const std::string& own) {
  return columns({figure(load.cost.units), percentage(load.cost.units / frame.cost.units), own,
                  figure(std::round(load.commands)), percentage(load.commands / frame.commands)});
}

Message reason_of(const FrameLoad& load) {
  if (!load.sets_pace()) return message("from {}", "{}から", title_of(load.origin));
  return load.from_loop ? message("while its loop waits", "ウェイトのあるループ中")
                        : message("starts by itself", "並列・自動実行");
}

}  // namespace

std::string summary_text(const LintReport& report, const Style& style) {
  const std::vector<FrameShare>& summary = *report.summary;
  const Language language = style.language;
  if (summary.empty())
    return message("Nothing here runs every frame.\n",
                   "毎フレーム実行されるイベントはありません。\n")
        .in(language);
  const auto word = [&](const Phrase& phrase) { return std::string(phrase.in(language)); };
  std::string out =
      style.paint(Color::bold,
                  columns({word({"Cost", "負荷"}), word({"of frame", "フレーム比"}),
                           word({"Own cost", "うち自身"}), word({"Commands", "コマンド"}),
                           word({"of limit", "上限比"})}) +
                      word({"Event", "イベント"})) +
      '\n';
  bool assumed = false;
  for (const auto& [load, frame] :
       std::span(summary).first(std::min(summary.size(), most_events))) {
    assumed |= load.total.cost.assumed;
    out += figures_of(load.total, frame, figure(load.own.units));
    out +=
        printable(
            message("{} ({})", "{}（{}）", title_of(load.script), reason_of(load)).in(language)) +
        '\n';
  }
  const Load& frame = report.total->frame;
  const Message total = message("Total of the {0} event{1} that can share a frame",
                                "同じフレームに動きうる {0} 個のイベントの合計",
                                report.total->events, report.total->events == 1 ? "" : "s");
  out += style.paint(Color::bold, figures_of(report.total->load, frame, "") + total.in(language)) +
         '\n';
  out +=
      message(
          "\nA frame holds about {} assignments, and at most {} commands. Each row includes the "
          "events that it\n"
          "calls, and takes a branch's outcomes as equally likely and a variable count as {}.\n",
          "\n1フレームに収まる負荷は約 {}、コマンド数の上限は {} です。各行は呼び出し先を含み、\n"
          "分岐はどれも同じ確率、変数の回数は {} 回として見積もっています。\n",
          figure(frame.cost.units), figure(frame.commands), Times::guessed_count)
          .in(language);
  return out + cost_footnote(assumed, report.calibrated).in(language) + '\n';
}

}  // namespace wolfev
