#include "driver/lint.hpp"

#include <algorithm>
#include <utility>

#include "analyzer/lint.hpp"
#include "driver/baseline.hpp"
#include "driver/output.hpp"
#include "driver/profile_file.hpp"
#include "driver/settings_file.hpp"
#include "parser/files.hpp"
#include "report/lint_report.hpp"

namespace wolfev {
namespace {

bool is_there(const std::filesystem::path& path) {
  std::error_code error;
  return std::filesystem::exists(path, error);
}

void add_summary(const ProjectFacts& facts, const Tempo& tempo, LintReport& report) {
  const std::vector<FrameLoad> loads = frame_loads(facts, tempo);
  FrameTotal total{.frame = frame_budget(facts)};
  for (const FrameLoad& load : loads) report.summary->push_back({load, total.frame});
  for (const FrameLoad& load : busiest_frame(facts, loads)) {
    total.load = total.load + load.total;
    ++total.events;
  }
  if (!loads.empty() && (!report.total || report.total->share() < total.share()))
    report.total = total;
}

void add_project(const Project& project, const CostProfile& profile, const LintSettings& settings,
                 LintReport& report) {
  const ProjectFacts facts(project, profile);
  const Tempo tempo(facts);
  lint_project(facts, tempo, settings, report.findings);
  report.events_read += facts.own_scripts().size();
  report.calibrated |= profile.calibrated;
  if (report.summary) add_summary(facts, tempo, report);
}

/// GitHub places an annotation only by a path within the repository.
void make_paths_relative(Project& project) {
  for (EventFile& file : project.files) {
    std::error_code error;
    const std::u8string path =
        std::filesystem::proximate(path_from_utf8(file.path), error).generic_u8string();
    if (!error) file.path.assign(path.begin(), path.end());
  }
}

/// Returns what to tell the user. A first recording still reports everything, so that a misspelt
/// name cannot make a check pass.
Message apply_baseline(const LintRequest& request, bool read_everything, LintReport& report) {
  const std::filesystem::path path = path_from_utf8(*request.baseline);
  std::error_code error;
  if (is_there(path) && std::filesystem::file_size(path, error) != 0) {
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

LintSettings settings_for(const Project& project, const LintRequest& request, bool is_only_project,
                          std::vector<Diagnostic>& warnings) {
  const std::filesystem::path path = request.settings
                                         ? path_from_utf8(*request.settings)
                                         : settings_path(path_from_utf8(project.folder));
  if (!request.settings && !is_there(path)) return {};
  LintSettings settings = read_settings(path);
  // An entry may be meant for a part of the game that was not given, or for another game.
  if (project.whole && (is_only_project || !request.settings))
    warn_of_idle_entries(settings, path, project, warnings);
  return settings;
}

Outcome lint(const LintRequest& request, const Style& style) {
  Loaded loaded = load(request.input);
  LintReport report{.show_notes = request.show_notes};
  if (request.summary) report.summary.emplace();
  std::vector<Diagnostic> warnings;
  for (Project& project : loaded.projects) {
    if (request.format == LintFormat::github) make_paths_relative(project);
    const LintSettings settings =
        settings_for(project, request, loaded.projects.size() == 1, warnings);
    add_project(project, profile_for(project, warnings), settings, report);
  }
  rank(report.findings);
  if (report.summary) {
    std::ranges::stable_sort(*report.summary, {},
                             [](const FrameShare& share) { return -share.load.total.cost.units; });
  }

  Outcome outcome{.problems = std::move(loaded.problems),
                  .kind = data_if(request.format != LintFormat::text),
                  .warnings = std::move(warnings)};
  if (request.baseline) {
    const Message remark = apply_baseline(request, outcome.problems.empty(), report);
    if (!remark.empty()) outcome.remarks = printable(remark.in(style.language)) + '\n';
  }
  outcome.faults_found = !report.findings.empty() && report.findings.front().level != Level::note;
  outcome.output = render(report, request.format, style);
  return outcome;
}

}  // namespace wolfev
