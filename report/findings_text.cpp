#include "report/findings_text.hpp"

#include <algorithm>
#include <array>

#include "report/diagnostics.hpp"
#include "report/figures.hpp"
#include "report/location.hpp"
#include "report/wording/wording.hpp"

namespace wolfev {
namespace {

constexpr std::size_t widest_sentence = 100;
/// Deeper than any real game; more bars would only push the line off the screen.
constexpr int most_bars = 16;

struct LevelStyle {
  Phrase name;
  Color color;
};

constexpr std::array<LevelStyle, 3> level_styles{{
    {{"error", "エラー"}, Color::red},
    {{"warning", "警告"}, Color::yellow},
    {{"note", "参考"}, Color::cyan},
}};

const LevelStyle& style_of(Level level) {
  return level_styles[static_cast<std::size_t>(level)];
}

Message label_of(const Waste& waste) {
  const std::string each = figure(waste.each.units);
  if (waste.times.count == 1) {
    return message("costs about {} assignments each time", "1回あたりの負荷は約 {}", each);
  }
  if (waste.times.count == 0) {
    return message("would cost about {} assignments, but is disabled",
                   "実行されれば負荷は約 {}（現在は無効）", each);
  }
  return message("costs about {} assignments each time, and up to {} in {} times{}",
                 "1回あたりの負荷は約 {0}、{2} 回で最大 {1}{3}", each, figure(waste.total().units),
                 figure(waste.times.count), waste.times.guessed ? "*" : "");
}

class FindingPrinter {
 public:
  FindingPrinter(std::string& out, const Style& style) : out_(out), style_(style) {}

  void print(const Finding& finding) {
    const Language language = style_.language;
    const auto& [level, color] = style_of(finding.level);
    out_ += fmt::format(
        "{}: {}\n", style_.paint(color, fmt::format("{}[{}]", level.in(language), finding.rule)),
        style_.paint(Color::bold, printable(finding.message.in(language))));
    out_ += fmt::format("  {} {}\n", style_.paint(Color::blue, "-->"),
                        printable(place_of(finding.script, finding.line).in(language)));
    print_lines(finding);
    out_ += help_line(finding.help, style_) + '\n';
  }

 private:
  void print_lines(const Finding& finding) {
    if (finding.project != project_) {
      project_ = finding.project;
      wording_.emplace(*project_, style_.language);
    }
    std::vector<Line> lines = finding.related;
    lines.push_back(finding.line);
    std::ranges::sort(lines);
    lines.erase(std::ranges::unique(lines).begin(), lines.end());
    const std::size_t width = std::max<std::size_t>(std::to_string(lines.back()).size(), 3);
    const auto gutter = [&](const auto& number) {
      return style_.paint(Color::blue, fmt::format("{:>{}} |", number, width));
    };
    for (const Line line : lines) {
      const std::string bars =
          indent_bars(std::min(finding.script.script->commands[line].indent(), most_bars));
      const std::string sentence =
          shorten_to(printable(wording_->sentence(finding.script, line)), widest_sentence);
      out_ += fmt::format("{} {}{}\n", gutter(line), bars, sentence);
      if (line != finding.line) continue;
      std::string mark(display_width(sentence.substr(0, sentence.find_last_not_of(' ') + 1)), '^');
      if (finding.waste) mark += ' ' + label_of(*finding.waste).in(style_.language);
      out_ += fmt::format("{} {:{}}{}\n", gutter(""), "", bars.size(),
                          style_.paint(style_of(finding.level).color, mark));
    }
  }

  std::string& out_;
  const Style& style_;
  const Project* project_ = nullptr;
  std::optional<Wording> wording_;
};

Message tally(std::span<const Finding> findings, bool with_notes) {
  if (findings.empty()) return message("No findings.", "問題は見つかりませんでした。");
  const auto counted = [&](Level level) {
    const auto count = std::ranges::count(findings, level, &Finding::level);
    return message("{0} {1}{2}", "{1} {0} 件", count, style_of(level).name, count == 1 ? "" : "s");
  };
  const bool hides_notes = !with_notes && findings.back().level == Level::note;
  return message(
      "{}, {}, {}{}.", "{}、{}、{}{}。", counted(Level::error), counted(Level::warning),
      counted(Level::note),
      hides_notes ? Phrase{" (add --notes to see them)", "（--notes で表示）"} : Phrase());
}

}  // namespace

std::string render_findings(std::span<const Finding> findings, bool with_notes,
                            const Style& style) {
  std::string out;
  FindingPrinter printer(out, style);
  bool priced = false;
  bool assumed = false;
  bool guessed = false;
  for (const Finding& finding : findings) {
    if (finding.level == Level::note && !with_notes) continue;
    printer.print(finding);
    if (!finding.waste) continue;
    priced = true;
    assumed |= finding.waste->each.assumed;
    guessed |= finding.waste->times.guessed;
  }
  if (priced) out += cost_footnote(assumed).in(style.language) + '\n';
  if (guessed) {
    out += message("* A loop with no constant count is taken to run {} times.\n",
                   "* 回数が定数でないループは、{} 回繰り返すものとして計算しています。\n",
                   Times::guessed_count)
               .in(style.language);
  }
  return out + style.paint(Color::bold, tally(findings, with_notes).in(style.language)) + '\n';
}

}  // namespace wolfev
