#include "report/gains.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "report/figures.hpp"
#include "report/json.hpp"

namespace wolfev {
namespace {

double total_saved(const opt::EventGain& event) {
  double total = 0;
  for (const auto& [pass, saved] : event.saved) total += saved;
  return std::min(total, event.cost);
}

double share_saved(const opt::EventGain& event, double saved) {
  return event.cost > 0 ? std::clamp(saved / event.cost, 0.0, 1.0) : 0;
}

/// In the order that they run.
std::vector<std::pair<const opt::Pass*, double>> passes_of(const opt::EventGain& event) {
  std::vector<std::pair<const opt::Pass*, double>> passes;
  for (const opt::Pass* pass : opt::all_passes()) {
    if (event.saved.contains(pass)) passes.emplace_back(pass, event.saved.at(pass));
  }
  return passes;
}

std::string pass_table(const opt::Gains& gains, const Style& style) {
  std::string out =
      style.paint(
          Color::bold,
          Phrase{"Pass             Events  Mean gain", "書き換え       イベント   平均効果"}.in(
              style.language)) +
      '\n';
  for (const opt::Pass* pass : opt::all_passes()) {
    double events = 0;
    double shares = 0;
    for (const opt::EventGain& event : gains.events) {
      if (!event.saved.contains(pass)) continue;
      ++events;
      shares += share_saved(event, event.saved.at(pass));
    }
    if (events == 0) continue;
    out += fmt::format("{:<16}{:>7}{:>11}  {}\n", pass->name, figure(events),
                       percentage(shares / events), pass->summary.in(style.language));
  }
  return out + '\n';
}

std::string event_table(std::vector<opt::EventGain> events, std::size_t most, const Style& style) {
  std::ranges::stable_sort(events, {},
                           [](const opt::EventGain& event) { return -total_saved(event); });
  std::string out = style.paint(Color::bold, Phrase{"       Cost      Saved   Gain  Event",
                                                    "       負荷       削減   効果  イベント"}
                                                 .in(style.language)) +
                    '\n';
  for (const opt::EventGain& event : std::span(events).first(std::min(most, events.size()))) {
    std::vector<std::string> parts;
    for (const auto& [pass, saved] : passes_of(event)) {
      // One pass can win back what another cost.
      if (share_saved(event, std::min(saved, total_saved(event))) >= 0.01)
        parts.push_back(fmt::format("{} {}", pass->name, percentage(share_saved(event, saved))));
    }
    out += fmt::format("{:>11}{:>11}{:>7}  {}{}{}\n", figure(event.cost),
                       figure(std::max(total_saved(event), 0.0)),
                       percentage(share_saved(event, total_saved(event))),
                       printable(title_of(event.script).in(style.language)),
                       parts.empty() ? "" : ": ", fmt::join(parts, ", "));
  }
  if (events.size() > most) {
    out += message("and {} more (add --explain to see them)\n", "ほか {} 個（--explain で表示）\n",
                   events.size() - most)
               .in(style.language);
  }
  return out + '\n';
}

}  // namespace

std::string gains_text(const opt::Gains& gains, bool explains, const Style& style) {
  const Language language = style.language;
  constexpr std::size_t most_listed = 15;
  std::string out;
  if (!gains.events.empty()) {
    out = pass_table(gains, style) +
          event_table(gains.events, explains ? gains.events.size() : most_listed, style) +
          message("{} Gains are estimates for one run, with an even chance for each arm.\n",
                  "{}効果は、各分岐を同じ確率で通るとした、1回あたりの見積もりです。\n",
                  cost_footnote(gains.is_assumed, gains.is_calibrated))
              .in(language);
  }
  for (const auto& [script, reason] : explains ? gains.declined : std::vector<opt::Declined>()) {
    const Message where =
        script ? message("{} ({})", "{}（{}）", title_of(*script), script->file->path)
               : message("All", "全体");
    out += fmt::format("{}: {}\n", style.paint(Color::blue, printable(where.in(language))),
                       printable(reason.in(language)));
  }
  if (gains.spare_event) {
    out += message("Common event {} was added. It is empty, and lends its self variables.\n",
                   "作業用のセルフ変数を借りるため、空のコモン{} を追加しました。\n",
                   *gains.spare_event)
               .in(language);
  }
  const Message held = explains || gains.declined.empty()
                           ? Message()
                           : message(" Add --explain to see what was left alone.",
                                     "書き換えなかった箇所は --explain で表示します。");
  const Message tally = gains.events.empty()
                            ? message("Nothing was changed.", "書き換えた箇所はありません。")
                            : message("{} event{} rewritten: {} lines became {}.",
                                      "{0} 個のイベントを書き換えました（{2} 行 → {3} 行）。",
                                      gains.events.size(), gains.events.size() == 1 ? "" : "s",
                                      figure(static_cast<double>(gains.lines_before)),
                                      figure(static_cast<double>(gains.lines_after)));
  return out + style.paint(Color::bold, tally.in(language)) + held.in(language) + '\n';
}

std::string gains_json(const opt::Gains& gains, Language language) {
  JsonList list("events");
  for (const opt::EventGain& event : gains.events) {
    Json entry;
    add_place(entry, event.script);
    entry["cost"] = json_of({event.cost});
    for (const auto& [pass, saved] : passes_of(event))
      entry["saved"][std::string(pass->name)] = json_of({saved});
    list.add(entry);
  }
  list.start("declined");
  for (const auto& [script, reason] : gains.declined) {
    Json entry;
    if (script) add_place(entry, *script);
    entry["reason"] = reason.in(language);
    list.add(entry);
  }
  return std::move(list).finish({{"assumed", gains.is_assumed},
                                 {"lines_before", gains.lines_before},
                                 {"lines_after", gains.lines_after}});
}

}  // namespace wolfev
