#include "web/core/check.hpp"

#include <iterator>
#include <unordered_map>

#include "analyzer/heat_map.hpp"
#include "report/figures.hpp"
#include "report/lint_report.hpp"
#include "report/wording/event_settings.hpp"
#include "report/wording/wording.hpp"

namespace wolfev::web {
namespace {

/// For the line's colour.
std::string_view kind_of(const Command& command) {
  switch (command.code()) {
    case Code::blank: return "blank";
    case Code::comment: return "comment";
    case Code::break_loop:
    case Code::continue_loop:
    case Code::end_event:
    case Code::label:
    case Code::jump: return "jump";
    case Code::call_by_id:
    case Code::call_by_name:
    case Code::reserve_event: return "call";
    default: break;
  }
  const Role role = role_of(command.code());
  if (role == Role::loop || role == Role::loop_end) return "loop";
  return role == Role::statement ? "plain" : "branch";
}

}  // namespace

Json overview_of(const Inspection& inspection, Language language) {
  const auto words = [&](const Message& text) { return printable(text.in(language)); };
  Json events = Json::array();
  std::unordered_map<const Script*, std::size_t> places;
  for (const Inspection::Event& event : inspection.events()) {
    const ScriptRef& script = event.script->ref();
    places[script.script] = events.size();
    Json item = new_object();
    item["title"] = words(title_of(script));
    item["engine"] = name_of(event.project->project().engine);
    add_place(item, script);
    events.push_back(std::move(item));
  }

  Json findings = Json::array();
  for (const Finding& finding : inspection.findings()) {
    Json& item = findings.emplace_back(new_object());
    item["rule"] = finding.rule;
    item["level"] = name_of(finding.level);
    item["event"] = places.at(finding.script.script);
    item["line"] = finding.line;
    item["related"] = finding.related;
    item["message"] = words(finding.message);
    item["price"] = words(price_of(finding));
    item["guessed"] = finding.waste && finding.waste->times.guessed;
    item["chain"] = words(chain_of(finding));
    item["help"] = words(finding.help);
  }
  Json overview = new_object();
  overview["events"] = std::move(events);
  overview["findings"] = std::move(findings);
  overview["guessedCount"] = Times::guessed_count;
  return overview;
}

Json listing_of(const Inspection::Event& event, Language language) {
  const Project& project = event.project->project();
  const ScriptRef& script = event.script->ref();
  const std::vector<Command>& commands = script.script->commands;
  const Wording wording(project, language);
  HeatMap map = HeatMap::of(*event.project, *event.script);
  map.costs.resize(commands.size());

  // One string is many times quicker to write, and to hand to the page, than an array a line.
  std::string lines;
  bool assumed = false;
  for (Line line = 0; line < commands.size(); ++line) {
    const Cost cost = map.costs[line];
    assumed |= cost.assumed;
    fmt::format_to(std::back_inserter(lines), "{}\t{}\t{}\t{}\t{}\n",
                   printable(wording.sentence(script, line)), commands[line].indent(),
                   kind_of(commands[line]), cost.units > 0 ? figure(cost.units) : "",
                   std::lround(HeatMap::heat_of(cost) * 100));
  }
  Json arrows = Json::array();
  for (const auto& [from, to, cost] : map.arrows) {
    arrows.push_back(
        {{"from", from}, {"to", to}, {"heat", std::lround(HeatMap::heat_of(cost) * 100)}});
  }
  Json listing = new_object();
  listing["settings"] = event_settings(project, script, language);
  listing["lines"] = std::move(lines);
  listing["arrows"] = std::move(arrows);
  listing["footnote"] = cost_footnote(assumed, event.project->profile().calibrated).in(language);
  return listing;
}

}  // namespace wolfev::web
