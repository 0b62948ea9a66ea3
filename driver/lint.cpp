#include "driver/lint.hpp"

#include <algorithm>
#include <utility>

#include "analyzer/lint.hpp"
#include "driver/baseline.hpp"
#include "driver/output.hpp"
#include "driver/settings_file.hpp"
#include "parser/files.hpp"
#include "report/lint_report.hpp"

namespace wolfev {
namespace {

bool is_there(const std::filesystem::path& path) {
  std::error_code error;
  return std::filesystem::exists(path, error);
}

LintSettings settings_for(const Project& project, const LintRequest& request) {
  if (request.settings) return read_settings(path_from_utf8(*request.settings));
  const std::filesystem::path path = settings_path(path_from_utf8(project.folder));
  return is_there(path) ? read_settings(path) : LintSettings();
}

void add_project(const Project& project, const LintSettings& settings, LintReport& report) {
  const ProjectFacts facts(project, CostProfile::of(project.engine));
  const Tempo tempo(facts);
  lint_project(facts, tempo, settings, report.findings);
  report.events_read += facts.own_scripts().size();
  if (!report.summary) return;
  const Load frame{facts.profile()[Figure::second] * (1.0 / project.settings.frames_per_second),
                   static_cast<double>(facts.game().version().commands_per_frame)};
  for (const FrameLoad& load : frame_loads(facts, tempo)) report.summary->push_back({load, frame});
}

/// Returns what to tell the user. A first recording still reports everything, so that a misspelt
/// name cannot make a check pass.
Message apply_baseline(const LintRequest& request, bool read_everything, LintReport& report) {
  const std::filesystem::path path = path_from_utf8(*request.baseline);
  if (is_there(path)) {
    // Read even to be replaced, so that no other file is ever written over.
    const Baseline baseline = Baseline::read(path);
    if (!request.update_baseline) {
      const std::size_t before = report.findings.size();
      baseline.remove_known(report.findings);
      report.known = before - report.findings.size();
      return {};
    }
  }
  if (!read_everything) {
    return message("The baseline was not recorded, because some input could not be read.",
                   "読み込めない入力があるため、ベースラインは記録しませんでした。");
  }
  write_files({{path, Baseline(report.findings).text()}});
  const Message done =
      message("Recorded {} findings in {}. From now on it holds them back.",
              "{1} に {0} 件を記録しました。次回からは、新しい指摘だけを表示します。",
              report.findings.size(), *request.baseline);
  if (request.update_baseline) report.known = std::exchange(report.findings, {}).size();
  return done;
}

std::string render(const LintReport& report, LintFormat format, const Style& style) {
  switch (format) {
    case LintFormat::json: return lint_json(report, style.language);
    case LintFormat::sarif: return lint_sarif(report, style.language);
    case LintFormat::github: return lint_github(report, style.language);
    case LintFormat::text: break;
  }
  return report.events_read == 0 ? "" : lint_text(report, style);
}

}  // namespace

Outcome lint(const LintRequest& request, const Style& style) {
  Loaded loaded = load(request.input);
  LintReport report{.show_notes = request.show_notes};
  if (request.summary) report.summary.emplace();
  for (const Project& project : loaded.projects)
    add_project(project, settings_for(project, request), report);
  rank(report.findings);
  if (report.summary) {
    std::ranges::stable_sort(*report.summary, {},
                             [](const FrameShare& share) { return -share.load.total.cost.units; });
  }

  Outcome outcome{.problems = std::move(loaded.problems),
                  .verbatim = request.format != LintFormat::text};
  if (request.baseline) {
    const Message remark = apply_baseline(request, outcome.problems.empty(), report);
    if (!remark.empty()) outcome.remarks = printable(remark.in(style.language)) + '\n';
  }
  outcome.faults_found = !report.findings.empty() && report.findings.front().level != Level::note;
  outcome.output = render(report, request.format, style);
  return outcome;
}

}  // namespace wolfev
