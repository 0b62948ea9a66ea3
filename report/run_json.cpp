#include <array>

#include "report/json.hpp"
#include "report/references.hpp"
#include "report/run.hpp"
#include "report/wording/wording.hpp"

namespace wolfev {
namespace {

using wolfev::json_of;

Json json_of(const Value& value) {
  return std::visit([](const auto& held) { return Json(held); }, value);
}

/// Built whole, because adding keys one by one would search those before.
template <class Held>
Json by_address(const std::map<std::int32_t, Held>& values) {
  Json::object_t object;
  for (const auto& [address, value] : values) {
    object.Container::emplace_back(std::to_string(address), json_of(Value(value)));
  }
  return object;
}

Json json_of(const ScriptRef& script, Line line) {
  Json object;
  add_place(object, script);
  object["line"] = line;
  add_file_line(object, script, line);
  return object;
}

Json fault_of(const RunResult& result, Language language) {
  constexpr std::array<std::string_view, 3> kinds{"error", "crash", "limit"};
  Json stack = Json::array();
  for (const auto& [script, line] : result.stack) stack.push_back(json_of(script, line));
  Json fault = stack.empty() ? Json::object() : stack.front();
  fault["kind"] = kinds[static_cast<std::size_t>(result.fault->kind)];
  fault["message"] = in(result.fault->reason, language);
  fault["stack"] = std::move(stack);
  return fault;
}

Json cells_json(const CellChanges& changes) {
  Json cells = Json::array();
  for (const auto& [cell, names, before, after] : changes.listed) {
    cells.push_back({{"database", database_prefixes[static_cast<std::size_t>(cell.database)]},
                     {"type", cell.type},
                     {"record", cell.record},
                     {"field", cell.field},
                     {"names", names},
                     {"before", json_of(before)},
                     {"after", json_of(after)}});
  }
  return cells;
}

Json profile_of(const RunReport& report) {
  const ProfileTotals totals(*report.result.profile);
  Json events = Json::array();
  for (const ProfileTotals::Event& event : totals.events) {
    Json& object = events.emplace_back();
    add_place(object, event.costs->script);
    object.update({{"calls", event.costs->entries.runs},
                   {"cost", json_of(event.own)},
                   {"scans", json_of(event.scans)},
                   {"total", json_of(event.total)},
                   {"frame_share", report.share_of_frame(event.own)}});
  }
  Json lines = Json::array();
  for (const ProfileTotals::Row& row : totals.lines) {
    lines.emplace_back(json_of(row.event->script, row.line))
        .update({{"runs", row.cost().runs},
                 {"cost", json_of(row.cost().cost)},
                 {"scans", json_of(row.cost().scans)},
                 {"frame_share", report.share_of_frame(row.cost().cost)}});
  }
  return {{"events", std::move(events)}, {"lines", std::move(lines)}};
}

}  // namespace

std::string render_run_json(const RunReport& report, Language language) {
  const RunResult& result = report.result;
  Json out{{"variables", by_address(result.variables)},
           {"strings", by_address(result.strings)},
           {"commands", result.commands},
           {"frames", result.frames},
           {"cost", json_of(result.cost)},
           {"cost_assumed", result.cost.assumed},
           {"frame_share", report.share_of_frame(result.cost)},
           {"self", by_address(result.self)},
           {"result", result.returned ? json_of(*result.returned) : Json()},
           {"cells", cells_json(result.cells)},
           {"record_counts", result.cells.record_counts},
           {"cells_left_out", result.cells.left_out},
           {"finished", !result.fault && !result.unfinished},
           {"notes", Json::array()},
           {"trace", Json::array()},
           {"trace_left_out", result.trace_left_out}};
  for (const wolf::Words& note : result.notes) out["notes"].push_back(in(note, language));
  for (const auto& [frame, kind, text] : result.trace) {
    out["trace"].push_back({{"frame", frame}, {"kind", kind}, {"text", in(text, language)}});
  }
  const Wording wording(report.project, language);
  for (const auto& [entry, unmodelled] : result.unmodelled) {
    const auto& [script, line] = unmodelled.place;
    out["trace"][entry].update(json_of(script, line));
    out["trace"][entry]["command"] = wording.sentence(script, line);
  }
  if (result.fault) out["error"] = fault_of(result, language);
  if (result.profile) out["profile"] = profile_of(report);
  if (result.timing) {
    out["realtime"] = {{"drawn", result.timing->drawn},
                       {"skipped", result.timing->skipped},
                       {"drift_ms", result.timing->drift_in_milliseconds()}};
  }
  return out.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace wolfev
