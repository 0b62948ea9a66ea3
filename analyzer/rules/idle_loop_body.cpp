#include <algorithm>
#include <utility>

#include "analyzer/check.hpp"
#include "analyzer/loop_shape.hpp"
#include "analyzer/movable.hpp"
#include "analyzer/rule.hpp"

namespace wolfev::rules::idle_loop_body {
namespace {

constexpr double least_repeats = 4;

/// The branches that stand directly in a loop's body.
struct Arms {
  /// The lines that an iteration can do without.
  std::size_t idle_lines = 0;
  Line longest = 0;
  std::size_t longest_size = 0;
};

Arms arms_of(const ScriptFacts& script, const Loop& loop) {
  const std::span<const Command> lines = script.lines();
  Arms arms;
  std::size_t shortest = lines.size();
  // The arms in a plain block are scanned with the rest.
  const auto next = [&](Line line) {
    return is_plain_block(lines[line]) ? line + 1 : script.outline().after(line);
  };
  for (Line line = loop.start + 1; line < *loop.end; line = next(line)) {
    const Code code = lines[line].code();
    if (role_of(code) == Role::branch) shortest = lines.size();
    if (role_of(code) != Role::arm) continue;
    const std::size_t size = script.outline().after(line) - line - 1;
    arms.idle_lines += size;
    shortest = std::min(shortest, size);
    // With an else, one of the arms always runs.
    if (code == Code::else_arm) arms.idle_lines -= std::exchange(shortest, 0);
    if (size > arms.longest_size) {
      arms.longest = line;
      arms.longest_size = size;
    }
  }
  return arms;
}

/// Whether the longest arm can stand behind an early continue, and that is cheaper.
bool continue_pays(const ScriptFacts& script, const Loop& loop, const LoopWeight& weight,
                   const Arms& arms) {
  const ScanPrices prices = script.scan_prices();
  const Line after = script.outline().after(arms.longest);
  const bool ends_body =
      arm_ended_by(script, loop, after - 1) == arms.longest && only_filler_from(script, after + 1);
  // The last iteration of a counted loop would scan forward over the arm instead.
  const Cost saved = prices.repeat(arms.longest_size) * (weight.iterations.count - 1);
  return ends_body && arms.longest_size * 2 > arms.idle_lines &&
         (!loop.count || prices.continue_out(arms.longest_size) * 1.5 < saved);
}

void check_loop(Check& check, const ScriptFacts& script, const Lazy<MovableStretches>& movable,
                const Loop& loop) {
  const std::size_t least_idle_lines = 2 * check.thresholds.least_scan;
  const std::optional<Scan> repeat = script.scans_of(loop).repeat;
  if (!repeat || repeat->lines < least_idle_lines || !script.can_run(*loop.end)) return;
  const std::size_t scan = repeat->lines;
  const LoopWeight& weight = check.tempo.weight_of(script, loop);
  const Waste waste = Waste::of(*repeat, weight.repeats(), loop.start + 1);
  const Arms arms = loop.is_regular() ? arms_of(script, loop) : Arms();
  const bool mostly_idle = arms.idle_lines >= least_idle_lines && arms.idle_lines * 5 >= scan * 3;
  const bool is_huge = scan > check.thresholds.huge_scan && weight.iterations.count > 1;
  const bool repeats_often = waste.times.count >= least_repeats ||
                             check.per_frame(script, waste).units >= check.thresholds.frame_cost;
  if (!is_huge && !(mostly_idle && repeats_often)) return;

  Finding finding{.line = loop.start, .related = {*loop.end}, .waste = waste};
  if (mostly_idle) {
    finding.related.push_back(arms.longest);
    finding.message =
        message("each repeat of this loop scans {} lines back, {} of them in arms that may not run",
                "このループは、繰り返すたびに {} 行をさかのぼります。うち {} "
                "行は、通らないこともある分岐の中です",
                scan, arms.idle_lines);
  } else {
    finding.message = message("each repeat of this loop scans {} lines back",
                              "このループは、繰り返すたびに {} 行をさかのぼります", scan);
  }
  // An arm that is moved by itself costs a call only when it runs.
  const bool one_arm_will_do = mostly_idle && arms.longest_size * 2 > scan;
  const Stretch to_move = one_arm_will_do
                              ? Stretch{arms.longest + 1, script.outline().after(arms.longest)}
                              : Stretch{loop.start + 1, *loop.end};
  finding.help =
      mostly_idle && continue_pays(script, loop, weight, arms)
          ? message(
                "if the {1}-line arm at line {0} seldom runs, reverse its test and put only a "
                "\"Continue\" "
                "(ループ開始へ戻る) in it, with those lines below the branch",
                "{0} 行目の分岐（{1} "
                "行）がめったに成り立たないなら、条件を逆にして中身を「ループ開始へ戻る」だけにし、"
                "元の中身は分岐の後ろへ移してください",
                arms.longest, arms.longest_size)
          : help_to_shorten(script, movable.get([&] { return MovableStretches(script); }), to_move,
                            check.thresholds.least_scan);
  check.report(script, std::move(finding));
}

void find(Check& check) {
  for (const ScriptFacts& script : check.scripts()) {
    const Lazy<MovableStretches> movable;
    for (const Loop& loop : script.loops().all) check_loop(check, script, movable, loop);
  }
}

}  // namespace

constinit const Rule rule{
    .name = "idle-loop-body",
    .summary = {"A long loop body that repeats often but mostly does not run",
                "何度も繰り返すのに、大半が実行されない長いループ"},
    .explanation =
        {"To repeat, the engine reads up from the loop end, line by line, until it meets the loop "
         "start. On Game.exe 2.10 that costs 1.25, and 0.22 for each line, whether or not the line "
         "ran. So an arm that is skipped for free on the way down is paid for on the way back.\n\n"
         "With a 200-line arm that does not run, 20 iterations cost 1,010. With the arm behind a "
         "continue they cost 328, and with the arm in a common event of its own, 167.",
         "ループを繰り返すとき、ウディタは「ループここまで」からループの先頭まで1行ずつさかのぼりま"
         "す。"
         "Game.exe 2.10 での負荷は 1.25 と、1行あたり 0.22 で、実行されなかった行も数えられます。"
         "通らない分岐は、下るときは負荷なしで飛ばされますが、戻るときに負荷がかかります。\n\n"
         "通らない 200 行の分岐があるループを 20 回繰り返すと、負荷は 1,010 です。その中身を"
         "「ループ開始へ戻る」の後ろに移すと 328、別のコモンイベントに分けると 167 になります。"},
    .bad = R"(TRIGGER=35
[179][1,0]<0>(100)()
[111][4,0]<1>(1,2000000,0,0)()
[401][1,0]<1>(1)()
[103][0,1]<2>()("... 200")
[0][0,0]<2>()()
[499][0,0]<1>()()
[0][0,0]<1>()()
[498][0,0]<0>()())",
    .good = R"(TRIGGER=35
[179][1,0]<0>(100)()
[111][4,0]<1>(1,2000000,0,3)()
[401][1,0]<1>(1)()
[176][0,0]<2>()()
[0][0,0]<2>()()
[499][0,0]<1>()()
[103][0,1]<1>()("... 200")
[0][0,0]<1>()()
[498][0,0]<0>()())",
    .check = find,
};

}  // namespace wolfev::rules::idle_loop_body
