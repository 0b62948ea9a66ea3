#include <algorithm>
#include <utility>

#include "report/figures.hpp"
#include "report/location.hpp"
#include "report/loops.hpp"
#include "report/wording/wording.hpp"

namespace wolfev {
namespace {

constexpr std::size_t widest_loop_line = 44;
/// Deeper loops are drawn at this depth, so that the tree stays in proportion to its script.
constexpr std::size_t deepest = 20;

struct Row {
  Line line;
  std::size_t depth;
  std::string lines;
  std::string costs;
};

class LoopTree {
 public:
  LoopTree(const ScriptFacts& script, const Style& style, bool& assumed)
      : script_(script), style_(style), assumed_(assumed) {
    std::vector<std::size_t> depths;
    for (const Loop& loop : script.loops().all) {
      depths.push_back(loop.parent ? depths[*loop.parent] + 1 : 0);
      add(loop, depths.back());
    }
    for (const Line line : script.loops().stray_ends) {
      rows_.push_back(
          {line, 0, std::to_string(line), fault({"no loop start", "ループの先頭がありません"})});
    }
    std::ranges::sort(rows_, {}, &Row::line);
  }

  void print(std::string& out, const Wording& wording) const {
    std::vector<std::string> trees;
    std::size_t lines_width = 0;
    std::size_t tree_width = 0;
    for (const Row& row : rows_) {
      std::string& tree = trees.emplace_back();
      for (std::size_t level = 0; level < std::min(row.depth, deepest); ++level) tree += "| ";
      tree += shorten_to(printable(wording.sentence(script_.ref(), row.line)), widest_loop_line);
      lines_width = std::max(lines_width, row.lines.size());
      tree_width = std::max(tree_width, display_width(tree));
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      const Row& row = rows_[i];
      out +=
          fmt::format("  {}  {}\n", style_.paint(Color::blue, pad_to(row.lines, lines_width)),
                      row.costs.empty() ? trees[i] : pad_to(trees[i], tree_width + 2) + row.costs);
    }
  }

 private:
  std::string fault(const Phrase& phrase) const {
    return style_.paint(Color::red, phrase.in(style_.language));
  }

  void add_cost(Row& row, const Phrase& when, const std::optional<Scan>& scan) {
    if (!scan) return;
    assumed_ |= scan->cost.assumed;
    row.costs += message("{0}{1}: {2} line{3}, cost {4}", "{0}{1}: {2} 行、負荷 {4}",
                         row.costs.empty() ? Phrase() : Phrase{"; ", " ／ "}, when, scan->lines,
                         scan->lines == 1 ? "" : "s", figure(scan->cost.units))
                     .in(style_.language);
  }

  void add(const Loop& loop, std::size_t depth) {
    const LoopScans scans = script_.scans_of(loop);
    Row head{loop.start, depth,
             fmt::format("{}-{}", loop.start, loop.end ? std::to_string(*loop.end) : "?")};
    if (!loop.end) {
      head.costs = fault({"no loop end", "「ループここまで」がありません"});
    } else if (!loop.is_regular()) {
      head.costs = fault({"edited indents", "インデントが崩れています"});
    }
    add_cost(head, {"each repeat", "繰り返すたび"}, scans.repeat);
    add_cost(head, {"count of 0", "0回のとき"}, scans.skip);
    rows_.push_back(std::move(head));
    for (const LoopScans::Exit& exit : scans.breaks) {
      add_cost(add_row(exit.line, depth + 1), {"leaving", "抜けるとき"}, exit.out);
    }
    for (const LoopScans::Exit& exit : scans.continues) {
      Row& row = add_row(exit.line, depth + 1);
      if (!loop.runs_once()) add_cost(row, {"going back", "戻るとき"}, exit.back);
      add_cost(row, {"last iteration", "最後の1回"}, exit.out);
    }
  }

  Row& add_row(Line line, std::size_t depth) {
    return rows_.emplace_back(Row{line, depth, std::to_string(line)});
  }

  const ScriptFacts& script_;
  const Style& style_;
  bool& assumed_;
  std::vector<Row> rows_;
};

}  // namespace

std::string render_loops(std::span<const ScriptFacts> scripts, const Style& style) {
  std::string out;
  std::size_t count = 0;
  bool assumed = false;
  const Project* project = nullptr;
  std::optional<Wording> wording;
  for (const ScriptFacts& script : scripts) {
    if (script.loops().all.empty() && script.loops().stray_ends.empty()) continue;
    if (std::exchange(project, &script.project()) != &script.project()) {
      wording.emplace(*project, style.language);
    }
    const Message title =
        message("{} ({})", "{}（{}）", title_of(script.ref()), script.ref().file->path);
    out += style.paint(Color::bold, printable(title.in(style.language))) + '\n';
    LoopTree(script, style, assumed).print(out, *wording);
    out += '\n';
    count += script.loops().all.size();
  }
  if (count > 0)
    out += cost_footnote(assumed, scripts.front().profile().calibrated).in(style.language) + '\n';
  return out + message("{0} loop{1}.\n", "ループは {0} 個です。\n", count, count == 1 ? "" : "s")
                   .in(style.language);
}

}  // namespace wolfev
