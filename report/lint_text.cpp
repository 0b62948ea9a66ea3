#include <algorithm>
#include <array>

#include "analyzer/rule.hpp"
#include "optimizer/pass.hpp"
#include "report/diagnostics.hpp"
#include "report/figures.hpp"
#include "report/lint_report.hpp"
#include "report/location.hpp"
#include "report/wording/wording.hpp"

namespace wolfev {
namespace {

constexpr std::size_t widest_quoted_line = 100;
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
    out_ += labelled_line({"every frame", "毎フレーム"}, chain_of(finding), style_);
    out_ += help_line(finding.help, style_);
    if (!opt::passes_for(finding.rule).empty()) {
      out_ += labelled_line(
          {"fix", "自動修正"},
          message("`wolfev optimize --only {}` rewrites this, where that is safe and pays",
                  "安全で効果がある場合は、`wolfev optimize --only {}` で書き換えられます",
                  finding.rule),
          style_);
    }
    out_ += '\n';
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
      // An event can have no lines at all.
      if (line >= finding.script.script->commands.size()) break;
      const std::string bars =
          indent_bars(std::min(finding.script.script->commands[line].indent(), most_bars));
      const std::string sentence =
          shorten_to(printable(wording_->sentence(finding.script, line)), widest_quoted_line);
      out_ += fmt::format("{} {}{}\n", gutter(line), bars, sentence);
      if (line != finding.line) continue;
      std::string mark(display_width(sentence.substr(0, sentence.find_last_not_of(' ') + 1)), '^');
      if (finding.waste) mark += ' ' + price_of(finding).in(style_.language);
      out_ += fmt::format("{} {:{}}{}\n", gutter(""), "", bars.size(),
                          style_.paint(style_of(finding.level).color, mark));
    }
  }

  std::string& out_;
  const Style& style_;
  const Project* project_ = nullptr;
  std::optional<Wording> wording_;
};

Message tally(const LintReport& report) {
  const std::vector<Finding>& findings = report.findings;
  const Message scope =
      message("{0} event{1}", "{0} 個のイベント", figure(static_cast<double>(report.events_read)),
              report.events_read == 1 ? "" : "s");
  const Message known = report.known == 0
                            ? Message()
                            : message(" The baseline holds back {} more.",
                                      "ほかの {} 件はベースラインに記録済みです。", report.known);
  if (findings.empty())
    return message("No findings in {}.{}", "{}に、問題は見つかりませんでした。{}", scope, known);
  const auto counted = [&](Level level) {
    const auto count = std::ranges::count(findings, level, &Finding::level);
    return message("{0} {1}{2}", "{1} {0} 件", count, style_of(level).name, count == 1 ? "" : "s");
  };
  const Phrase hidden = report.shows(findings.back())
                            ? Phrase()
                            : Phrase{" (add --notes to see them)", "（--notes で表示）"};
  return message("{}: {}, {}, {}{}.{}", "{}: {}、{}、{}{}。{}", scope, counted(Level::error),
                 counted(Level::warning), counted(Level::note), hidden, known);
}

std::string findings_text(const LintReport& report, const Style& style) {
  std::string out;
  FindingPrinter printer(out, style);
  bool priced = false;
  bool assumed = false;
  bool guessed = false;
  for (const Finding& finding : report.findings) {
    if (!report.shows(finding)) continue;
    printer.print(finding);
    if (!finding.waste) continue;
    priced = true;
    assumed |= finding.waste->each.assumed;
    guessed |= finding.waste->times.guessed;
  }
  if (priced) out += cost_footnote(assumed, report.calibrated).in(style.language) + '\n';
  if (guessed) {
    out += message("* A loop with no constant count is taken to run {} times.\n",
                   "* 回数が定数でないループは、{} 回繰り返すものとして計算しています。\n",
                   Times::guessed_count)
               .in(style.language);
  }
  const auto is_hidden_overload = [&](const Finding& finding) {
    return finding.rule == rules::overloaded_frame::rule.name && !report.shows(finding);
  };
  if (std::ranges::any_of(report.findings, is_hidden_overload)) {
    out += message("By a rough estimate, a frame may be too full. --summary shows with what.\n",
                   "大まかな見積もりでは、処理が1フレームに収まらない可能性があります。内訳は "
                   "--summary で確認できます。\n")
               .in(style.language);
  }
  return out;
}

}  // namespace

std::string lint_text(const LintReport& report, const Style& style) {
  std::string out = report.summary ? summary_text(report, style) : findings_text(report, style);
  out += style.paint(Color::bold, tally(report).in(style.language)) + '\n';
  return out;
}

}  // namespace wolfev
