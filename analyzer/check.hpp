#pragma once

#include <span>
#include <vector>

#include "analyzer/finding.hpp"
#include "analyzer/lint_settings.hpp"
#include "analyzer/project_facts.hpp"
#include "analyzer/tempo.hpp"

namespace wolfev {

/// What a rule looks at, and where it reports.
class Check {
 public:
  struct Report {
    const ScriptFacts* script;
    Finding finding;
  };

  Check(const ProjectFacts& known, const Tempo& its_tempo, const Thresholds& limits)
      : facts(known), tempo(its_tempo), thresholds(limits) {}

  const ProjectFacts& facts;
  const Tempo& tempo;
  const Thresholds& thresholds;
  std::vector<Report> reports;
  /// Those whose findings are in `reports`.
  std::vector<std::string_view> rules_run;

  Engine engine() const { return facts.project().engine; }
  std::span<const ScriptFacts> scripts() const { return facts.own_scripts(); }

  /// Calls `visit(script, line)` for each line with that code that can run.
  void each(Code code, auto visit) const {
    for (const ScriptFacts& script : scripts()) {
      for (const Line line : script.lines_with(code)) {
        if (script.can_run(line)) visit(script, line);
      }
    }
  }

  /// Calls `visit(script, site)` for each call and reservation that can run.
  void each_call(auto visit) const {
    for (const ScriptFacts& script : scripts()) {
      for (const CallSite& site : facts.calls().sites_in(facts.index_of(script))) {
        if (script.can_run(site.line)) visit(script, site);
      }
    }
  }

  void report(const ScriptFacts& script, Finding finding) {
    reports.push_back({&script, std::move(finding)});
  }

  /// Whether a scan is long, and happens at all.
  bool is_long(const Waste& waste) const {
    return waste.scan > thresholds.huge_scan ||
           (waste.scan >= thresholds.least_scan && waste.times.count > 0);
  }

  /// What it comes to in a frame; nothing unless it happens every frame.
  Cost per_frame(const ScriptFacts& script, const Waste& waste) const {
    const double chance = tempo.rhythm(script).at(waste.paced_by).chance;
    return waste.total() * (tempo.ticks(script, waste.paced_by) * chance);
  }

  /// The waste of a line that costs `each` too much, if it runs every frame and that adds up.
  std::optional<Waste> hot_waste(const ScriptFacts& script, Line line, Cost each) const {
    const Waste waste{each, tempo.rhythm(script).at(line).passes, line};
    const bool adds_up = per_frame(script, waste).units * 10 >= thresholds.frame_cost;
    return adds_up && tempo.ticks(script, line) > 0 ? std::optional(waste) : std::nullopt;
  }
};

}  // namespace wolfev
