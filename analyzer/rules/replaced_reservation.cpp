#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"

namespace wolfev::rules::replaced_reservation {
namespace {

void check_script(Check& check, const ScriptFacts& script) {
  const ControlFlow& flow = *script.control_flow();
  const std::span<const Line> reservations = script.lines_with(Code::reserve_event);
  const auto reserves = [&](Line line) {
    return line < flow.exit() && script.effects()[line].reserves;
  };
  // From a parallel event, a reservation can start during a wait.
  std::vector<Graph::Node> chances{static_cast<Graph::Node>(flow.exit())};
  for (Graph::Node line = 0; line < flow.exit(); ++line) {
    if (check.facts.can_wait(script, line)) chances.push_back(line);
  }
  const Marks survives =
      flow.backward().reach(std::move(chances), [&](Line line) { return !reserves(line); });
  for (std::size_t k = 0; k + 1 < reservations.size(); ++k) {
    const Line line = reservations[k];
    if (!script.can_run(line) || (survives[line + 1] && !reserves(line + 1))) continue;
    check.report(
        script,
        {.line = line,
         .related = {reservations[k + 1]},
         .message = message("a later reservation always replaces this one, so its event never runs",
                            "この予約は、後の予約で必ず上書きされるため、実行されません"),
         .help = message("reserve one event that calls both",
                         "両方を呼び出すイベントを1つ作って、それを予約してください")});
  }
}

void find(Check& check) {
  for (const ScriptFacts& script : check.scripts()) {
    if (script.lines_with(Code::reserve_event).size() > 1 && script.control_flow() != nullptr)
      check_script(check, script);
  }
}

}  // namespace

constinit const Rule rule{
    .name = "replaced-reservation",
    .summary = {"A reservation that a later one always replaces",
                "後の予約で必ず上書きされるイベントの予約"},
    .explanation =
        {"Reservations do not queue. Game.exe 2.10 has room for one, and only the last one runs.",
         "予約は順番待ちになりません。Game.exe 2.10 "
         "が覚えておくのは1つだけで、最後の予約だけが実行されます。"},
    .bad = R"x([211][2,0]<0>(500001,0)()
[211][2,0]<0>(500002,0)()

[101][0,1]<0>()("One")

[101][0,1]<0>()("Two"))x",
    .good = R"x([211][2,0]<0>(500001,0)()

[101][0,1]<0>()("One")
[210][2,0]<0>(500002,0)()

[101][0,1]<0>()("Two"))x",
    .check = find,
};

}  // namespace wolfev::rules::replaced_reservation
