#include <algorithm>

#include "analyzer/check.hpp"
#include "analyzer/rule.hpp"

namespace wolfev::rules::heavy_map_event {
namespace {

void check_page(Check& check, const ScriptFacts& script) {
  const CommandCosts prices = check.facts.costs_in(script);
  const Cost fast = prices[Figure::assignment];
  Cost saved;
  std::optional<Line> first;
  for (Line line = 0; line < script.lines().size(); ++line) {
    const Code code = script.lines()[line].code();
    const bool is_logic =
        code == Code::set_variable || code == Code::number_condition || code == Code::database;
    if (!is_logic || check.tempo.ticks(script, line) <= 0) continue;
    first = first.value_or(line);
    const Cost there = code == Code::database ? prices[Figure::read_cell] : fast;
    saved += (prices.of(line) - there) *
             (check.tempo.rhythm(script).at(line).runs() * check.tempo.ticks(script, line));
  }
  if (!first || saved.units < 2 * check.thresholds.frame_cost) return;
  const double times = check.per_frame(script, {fast, {}, *first}).units / fast.units;
  check.report(
      script,
      {.line = *first,
       .message = message("this map event calculates every frame, and would do so about six times "
                          "as fast in a common event",
                          "このマップイベントは毎フレーム計算をしています。コモンイベントなら約6倍"
                          "の速さで処理できます"),
       .help = message("move the work into a common event that uses CSelf, and call that from here",
                       "処理を、CSelf を使うコモンイベントに移して、ここから呼び出してください"),
       .waste = Waste{saved * (1 / times), {}, *first}});
}

void find(Check& check) {
  for (const ScriptFacts& script : check.scripts()) {
    if (script.ref().map_event != nullptr) check_page(check, script);
  }
  check.each_call([&](const ScriptFacts& script, const CallSite& site) {
    if (site.reserves || site.callees.empty()) return;
    const auto length = [&](EventIndex page) { return check.facts[page].lines().size(); };
    const ScriptFacts& page = check.facts[std::ranges::min(site.callees, {}, length)];
    if (page.ref().map_event == nullptr || page.lines().size() < check.thresholds.least_scan)
      return;
    const auto waste =
        check.hot_waste(script, site.line, check.facts.costs_in(script).callee(page.ref(), false));
    if (!waste) return;
    check.report(
        script,
        {.line = site.line,
         .message = message(
             "calling a map event costs for each of its {} lines, whether they run or not",
             "マップイベントの呼び出しには、実行されない行も含めて {} 行分の負荷がかかります",
             page.lines().size()),
         .help =
             message("make that page a common event", "そのページをコモンイベントにしてください"),
         .waste = waste});
  });
}

}  // namespace

constinit const Rule rule{
    .name = "heavy-map-event",
    .summary = {"Heavy work in a map event, or a call of a long one, every frame",
                "毎フレームの、マップイベントでの重い処理や、長いマップイベントの呼び出し"},
    .explanation = {"Commands in map events never take the fast path. On Game.exe 2.10 an "
                    "assignment costs 6 or more there instead of 1, and a database read 15 instead "
                    "of 4. Calling a map event costs 25, and 4.3 for each line of its page. A "
                    "common event stays fast when a map event calls it.",
                    "マップイベントのコマンドは高速化されません。Game.exe 2.10 "
                    "では、変数操作の負荷が 1 ではなく 6 以上、DB読込が 4 ではなく 15 "
                    "です。マップイベントの呼び出しには、25 と、ページの1行あたり 4.3 "
                    "がかかります。コモンイベントは、マップイベントから呼んでも速いままです。"},
    .bad = R"x(EVENT_TRIGGER_TYPE=2
[179][1,0]<0>(100)()
[121][4,0]<1>(2000001,1,0,256)()
[0][0,0]<1>()()
[498][0,0]<0>()())x",
    .good = R"x([179][1,0]<0>(100)()
[121][4,0]<1>(2000001,1,0,256)()
[0][0,0]<1>()()
[498][0,0]<0>()()

EVENT_TRIGGER_TYPE=2
[210][2,0]<0>(500000,0)())x",
    .check = find,
};

}  // namespace wolfev::rules::heavy_map_event
