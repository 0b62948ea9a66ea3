#include "report/findings_json.hpp"

#include <array>

#include "report/json.hpp"

namespace wolfev {

std::string findings_json(std::span<const Finding> findings, Language language) {
  constexpr std::array<std::string_view, 3> levels{"error", "warning", "note"};
  JsonList list("findings");
  for (const Finding& finding : findings) {
    Json item;
    item["rule"] = finding.rule;
    item["level"] = levels[static_cast<std::size_t>(finding.level)];
    add_place(item, finding.script);
    item["line"] = finding.line;
    add_file_line(item, finding.script, finding.line);
    item["message"] = finding.message.in(language);
    item["help"] = finding.help.in(language);
    item["related_lines"] = finding.related;
    if (const std::optional<Waste>& waste = finding.waste) {
      item["scan"] = waste->scan;
      item["cost"] = json_of(waste->total());
      item["cost_each"] = json_of(waste->each);
      item["cost_assumed"] = waste->each.assumed;
      item["times"] = waste->times.count;
      item["times_guessed"] = waste->times.guessed;
    }
    list.add(item);
  }
  return std::move(list).finish();
}

}  // namespace wolfev
