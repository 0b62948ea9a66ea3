#include "analyzer/lint.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "analyzer/check.hpp"
#include "analyzer/directives.hpp"
#include "analyzer/rule.hpp"

namespace wolfev {
namespace {

void add_heat(const Check& check, const ScriptFacts& script, Finding& finding) {
  const Cost per_frame = check.per_frame(script, *finding.waste);
  if (per_frame.units <= 0) return;
  const Tempo::Chain chain = check.tempo.chain(script, finding.waste->paced_by);
  finding.heat = {.per_frame = per_frame, .left_out = chain.left_out, .from_loop = chain.from_loop};
  for (const EventIndex event : chain.events)
    finding.heat->chain.push_back(check.facts[event].ref());
}

bool cost_matters(const Check& check, const Finding& finding) {
  const Waste& waste = *finding.waste;
  const bool is_huge = waste.scan > check.thresholds.huge_scan && waste.times.count > 0;
  if (finding.heat && (is_huge || finding.heat->per_frame.units >= check.thresholds.frame_cost)) {
    return true;
  }
  // Code that is not known to run every frame may yet be called from code that was not given.
  return !check.facts.project().whole &&
         (is_huge || waste.total().units >= check.thresholds.run_cost);
}

/// Sorting the places, and moving each large item once.
template <class Item>
void sort_by(std::vector<Item>& items, auto key_of) {
  std::vector<std::pair<decltype(key_of(items.front())), std::size_t>> keys;
  keys.reserve(items.size());
  for (const Item& item : items) keys.emplace_back(key_of(item), keys.size());
  std::ranges::sort(keys);
  std::vector<Item> sorted;
  sorted.reserve(items.size());
  for (const auto& [key, place] : keys) sorted.push_back(std::move(items[place]));
  items = std::move(sorted);
}

/// What one script's comments silence.
class Silenced {
 public:
  explicit Silenced(const ScriptFacts& script) {
    for (Directive& directive : directives_in(script)) {
      if (directive.scope == Directive::Scope::unknown) continue;
      for (std::string& rule : directive.rules) places_.emplace(std::move(rule), directive.place());
    }
  }

  bool covers(const Finding& finding) const {
    const std::string rule(finding.rule);
    return places_.contains({rule, finding.line}) || places_.contains({rule, std::nullopt});
  }

 private:
  std::set<std::pair<std::string, std::optional<Line>>> places_;
};

void run_rule(const Rule& rule, Level level, Check& check) {
  const std::size_t before = check.reports.size();
  rule.check(check);
  check.rules_run.push_back(rule.name);
  for (auto& [script, finding] : std::span(check.reports).subspan(before)) {
    finding.rule = rule.name;
    finding.project = &check.facts.project();
    finding.script = script->ref();
    if (finding.waste) add_heat(check, *script, finding);
    if (finding.waste && !cost_matters(check, finding)) finding.level = Level::note;
    finding.level = finding.level > rule.level ? std::max(finding.level, level) : level;
  }
}

}  // namespace

void lint_project(const ProjectFacts& facts, const Tempo& tempo, const LintSettings& settings,
                  std::vector<Finding>& findings) {
  Check check(facts, tempo, settings.thresholds);
  for (const Rule* rule : all_rules()) {
    const auto chosen = settings.levels.find(rule->name);
    const std::optional<Level> level =
        chosen == settings.levels.end() ? rule->level : chosen->second;
    if (level) run_rule(*rule, *level, check);
  }
  sort_by(check.reports, [](const Check::Report& report) {
    return std::pair(report.script, report.finding.line);
  });

  const ScriptFacts* current = nullptr;
  std::optional<Silenced> silenced;
  for (auto& [script, finding] : check.reports) {
    if (settings.ignores(script->ref())) continue;
    if (std::exchange(current, script) != script) silenced.emplace(*script);
    if (!silenced->covers(finding)) findings.push_back(std::move(finding));
  }
}

void rank(std::vector<Finding>& findings) {
  sort_by(findings, [](const Finding& finding) {
    return std::tuple(finding.level, !finding.waste,
                      finding.heat ? -finding.heat->per_frame.units : 0,
                      finding.waste ? -finding.waste->total().units : 0);
  });
}

}  // namespace wolfev
