#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "report/figures.hpp"
#include "report/location.hpp"
#include "report/run.hpp"
#include "report/wording/wording.hpp"

namespace wolfev {
namespace {

constexpr std::size_t most_rows = 15;
constexpr std::size_t widest_sentence = 60;

/// Figures to the right, and then one column of text.
class Table {
 public:
  void add(std::vector<std::string> cells) {
    widths_.resize(cells.size());
    for (std::size_t k = 0; k < cells.size(); ++k) {
      widths_[k] = std::max(widths_[k], display_width(cells[k]));
    }
    rows_.push_back(std::move(cells));
  }

  std::string render(const Style& style) const {
    std::string out;
    for (const std::vector<std::string>& cells : rows_) {
      std::string row;
      for (std::size_t k = 0; k + 1 < cells.size(); ++k) {
        row += std::string(widths_[k] - display_width(cells[k]) + 2, ' ') + cells[k];
      }
      row += "  " + cells.back();
      out += (out.empty() ? style.paint(Color::bold, row) : row) + '\n';
    }
    return out;
  }

 private:
  std::vector<std::vector<std::string>> rows_;
  std::vector<std::size_t> widths_;
};

std::vector<std::string> headings(std::initializer_list<Phrase> phrases, Language language) {
  std::vector<std::string> cells;
  for (const Phrase& phrase : phrases) cells.emplace_back(phrase.in(language));
  return cells;
}

std::string rest(std::size_t rows, Language language) {
  if (rows <= most_rows) return {};
  return message("  and {} more, in --format json\n",
                 "  ほか {} 件は --format json で確認できます\n", rows - most_rows)
      .in(language);
}

}  // namespace

ProfileTotals::ProfileTotals(const RunProfile& profile) {
  // A callee's node comes after its caller's, and no event is twice in one chain.
  const std::vector<CallTree::Node>& nodes = profile.calls.nodes;
  std::vector<Cost> below(nodes.size());
  std::map<wolf::EventIndex, Cost> totals;
  for (std::size_t k = nodes.size(); k-- > 0;) {
    below[k] += nodes[k].cost;
    totals[nodes[k].event] += below[k];
    if (nodes[k].caller) below[*nodes[k].caller] += below[k];
  }
  for (const auto& [index, costs] : profile.events) {
    Event event{&costs, costs.entries.cost};
    for (Line line = 0; line < costs.lines.size(); ++line) {
      event.own += costs.lines[line].cost;
      event.scans += costs.lines[line].scans;
      if (costs.lines[line].runs > 0 && line + 1 < costs.lines.size())
        lines.push_back({&costs, line});
    }
    event.total = std::max(totals[index], event.own);
    events.push_back(event);
  }
  std::ranges::stable_sort(events, std::greater(),
                           [](const Event& each) { return each.own.units; });
  std::ranges::stable_sort(lines, std::greater(),
                           [](const Row& row) { return row.cost().cost.units; });
}

std::string render_profile(const RunReport& report, const Style& style) {
  const Language language = style.language;
  const ProfileTotals totals(*report.result.profile);
  const auto share = [&](Cost cost) { return percentage(report.share_of_frame(cost)); };
  const auto count = [](std::int64_t times) { return figure(static_cast<double>(times)); };
  constexpr Phrase cost{"cost", "負荷"};
  constexpr Phrase scans{"in scans", "うち探索"};
  constexpr Phrase frame{"of a frame", "フレーム比"};

  Table events;
  events.add(headings({cost,
                       scans,
                       frame,
                       {"with callees", "呼出先込み"},
                       {"calls", "回数"},
                       {"event", "イベント"}},
                      language));
  for (std::size_t k = 0; k < std::min(totals.events.size(), most_rows); ++k) {
    const ProfileTotals::Event& event = totals.events[k];
    events.add({figure(event.own.units), figure(event.scans.units), share(event.own),
                figure(event.total.units), count(event.costs->entries.runs),
                printable(title_of(event.costs->script).in(language))});
  }

  const Wording wording(report.project, language);
  Table lines;
  lines.add(headings({cost, scans, frame, {"runs", "回数"}, {"line", "行"}}, language));
  for (std::size_t k = 0; k < std::min(totals.lines.size(), most_rows); ++k) {
    const ProfileTotals::Row& row = totals.lines[k];
    const ScriptRef& script = row.event->script;
    const Message place = message("{}, line {}", "{} {} 行目", title_of(script), row.line);
    lines.add({figure(row.cost().cost.units), figure(row.cost().scans.units),
               share(row.cost().cost), count(row.cost().runs),
               printable(place.in(language)) + "  " +
                   shorten_to(printable(wording.sentence(script, row.line)), widest_sentence)});
  }
  return events.render(style) + rest(totals.events.size(), language) + '\n' + lines.render(style) +
         rest(totals.lines.size(), language);
}

std::string render_folded_stacks(const RunProfile& profile, Language language) {
  std::string out;
  std::vector<std::string> chains;
  for (const CallTree::Node& node : profile.calls.nodes) {
    std::string name = shorten_to(
        printable(title_of(profile.events.at(node.event).script).in(language)), widest_sentence);
    std::ranges::replace(name, ';', ',');
    chains.push_back(node.caller ? chains[*node.caller] + ';' + name : name);
    const auto add = [&](std::string_view leaf, Cost cost) {
      if (const auto units = std::llround(cost.units); units > 0) {
        out += fmt::format("{}{} {}\n", chains.back(), leaf, units);
      }
    };
    add("", node.cost - node.scans);
    add(Phrase{";scans", ";探索"}.in(language), node.scans);
  }
  return out;
}

}  // namespace wolfev
