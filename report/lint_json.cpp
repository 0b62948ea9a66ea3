#include "optimizer/pass.hpp"
#include "report/json.hpp"
#include "report/lint_report.hpp"

namespace wolfev {
namespace {

Json place_json(const ScriptRef& script) {
  Json place = new_object();
  add_place(place, script);
  return place;
}

Json finding_json(const Finding& finding, Language language) {
  Json item = new_object();
  item["rule"] = finding.rule;
  item["level"] = name_of(finding.level);
  add_place(item, finding.script);
  item["line"] = finding.line;
  add_file_line(item, finding.script, finding.line);
  item["message"] = finding.message.in(language);
  item["help"] = finding.help.in(language);
  item["has_fix"] = !opt::passes_for(finding.rule).empty();
  item["related_lines"] = finding.related;
  if (const std::optional<Waste>& waste = finding.waste) {
    item["scan"] = waste->scan;
    item["cost"] = json_of(waste->total());
    item["cost_each"] = json_of(waste->each);
    item["cost_assumed"] = waste->each.assumed;
    item["times"] = waste->times.count;
    item["times_guessed"] = waste->times.guessed;
  }
  if (const std::optional<Heat>& heat = finding.heat) {
    item["frame_cost"] = json_of(heat->per_frame);
    for (const ScriptRef& event : heat->chain) item["chain"].push_back(place_json(event));
  }
  return item;
}

void add_load(Json& item, const Load& load, const Load& frame) {
  item["cost"] = json_of(load.cost);
  item["cost_assumed"] = load.cost.assumed;
  item["frame_share"] = load.cost.units / frame.cost.units;
  item["commands"] = std::round(load.commands);
  item["command_share"] = load.commands / frame.commands;
}

Json share_json(const FrameShare& share) {
  const auto& [load, frame] = share;
  Json item = place_json(load.script);
  add_load(item, load.total, frame);
  item["own_cost"] = json_of(load.own);
  item["origin"] = place_json(load.origin);
  return item;
}

}  // namespace

std::string lint_json(const LintReport& report, Language language) {
  JsonList list("findings");
  for (const Finding& finding : report.findings) list.add(finding_json(finding, language));
  if (report.summary) {
    list.start("summary");
    for (const FrameShare& share : *report.summary) list.add(share_json(share));
  }
  if (!report.total) return std::move(list).finish();
  Json total{{"events", report.total->events}};
  add_load(total, report.total->load, report.total->frame);
  return std::move(list).finish({{"total", total}});
}

}  // namespace wolfev
