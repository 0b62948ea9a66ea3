#include "report/json.hpp"
#include "report/loops.hpp"

namespace wolfev {
namespace {

void add_scan(Json& object, const char* lines_key, const char* cost_key,
              const std::optional<Scan>& scan) {
  object[lines_key] = scan ? Json(scan->lines) : Json();
  object[cost_key] = scan ? json_of(scan->cost) : Json();
}

Json exits_json(const ScriptRef& script, const Loop& loop,
                const std::vector<LoopScans::Exit>& exits) {
  Json list = Json::array();
  for (const LoopScans::Exit& exit : exits) {
    Json& item = list.emplace_back(new_object());
    item["line"] = exit.line;
    add_file_line(item, script, exit.line);
    // A continue in an endless loop never leaves, so it passes no lines on the way out.
    add_scan(item, "scan", "cost", exit.back && !loop.count ? Scan() : exit.out);
    if (exit.back) add_scan(item, "back", "back_cost", exit.back);
  }
  return list;
}

}  // namespace

std::string loops_json(std::span<const ScriptFacts> scripts) {
  JsonList list("loops");
  for (const ScriptFacts& script : scripts) {
    for (const Loop& loop : script.loops().all) {
      const LoopScans scans = script.scans_of(loop);
      Json item = new_object();
      add_place(item, script.ref());
      item["start"] = loop.start;
      add_file_line(item, script.ref(), loop.start);
      item["end"] = or_null(loop.end);
      item["indent"] = loop.indent;
      item["kind"] = loop.count ? "counted" : "endless";
      item["count"] = or_null(loop.count ? loop.count->constant() : std::nullopt);
      item["parent"] = loop.parent ? Json(script.loops().all[*loop.parent].start) : Json();
      add_scan(item, "repeat", "repeat_cost", scans.repeat);
      add_scan(item, "skip", "skip_cost", scans.skip);
      item["cost_assumed"] = script.scan_prices().repeat(2).assumed;
      item["breaks"] = exits_json(script.ref(), loop, scans.breaks);
      item["continues"] = exits_json(script.ref(), loop, scans.continues);
      list.add(item);
    }
  }
  return std::move(list).finish();
}

}  // namespace wolfev
