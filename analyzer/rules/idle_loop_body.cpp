#include <algorithm>
#include <utility>

#include "analyzer/loop_shape.hpp"
#include "analyzer/rule.hpp"
#include "analyzer/rules/scan_thresholds.hpp"

namespace wolfev::rules {
namespace {

constexpr double least_repeats = 4;
constexpr std::size_t least_idle_lines = 2 * least_scan;

/// The branches that stand directly in a loop's body.
struct Arms {
  /// The lines that an iteration can do without.
  std::size_t idle_lines = 0;
  Line longest = 0;
  std::size_t longest_size = 0;
  Line end_of_longest_branch = 0;
};

Arms arms_of(const ScriptFacts& script, const Loop& loop) {
  const std::span<const Command> lines = script.lines();
  // An iteration that continues does not scan what lies below the continue.
  const Line limit = loop.continues.empty() ? *loop.end : loop.continues.front().line;
  Arms arms;
  std::size_t shortest = lines.size();
  for (Line line = loop.start + 1; line < limit; line = script.outline().after(line)) {
    const Code code = lines[line].code();
    if (role_of(code) == Role::branch) shortest = lines.size();
    if (code == Code::branch_end && arms.end_of_longest_branch < arms.longest) {
      arms.end_of_longest_branch = line;
    }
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

Message help_for(const ScriptFacts& script, const Loop& loop, const Arms& arms) {
  const ScanPrices prices = script.scan_prices();
  const bool ends_body = arms.end_of_longest_branch > arms.longest &&
                         only_filler_from(script, arms.end_of_longest_branch + 1);
  // The last iteration of a counted loop would scan forward over the arm instead.
  const Cost saved =
      prices.repeat(arms.longest_size) * (script.weight_of(loop).iterations.count - 1);
  const bool pays = !loop.count || prices.continue_out(arms.longest_size) * 1.5 < saved;
  if (ends_body && pays && arms.longest_size * 2 > arms.idle_lines) {
    return message(
        "if the {1}-line arm at line {0} seldom runs, \"Continue\" (ループ開始へ戻る) when it does "
        "not, "
        "and put its lines below the branch",
        "{0} 行目の分岐（{1} "
        "行）をめったに通らないなら、通らない場合に「ループ開始へ戻る」ようにして、"
        "その中身を分岐の後ろへ移してください",
        arms.longest, arms.longest_size);
  }
  return message(
      "move the arms that seldom run into common events; the longest has {1} lines, at line {0}",
      "めったに通らない分岐の中身を、別のコモンイベントに分けてください。最も長いのは {0} "
      "行目の分岐（{1} 行）です",
      arms.longest, arms.longest_size);
}

void check(const ScriptFacts& script, std::vector<Finding>& findings) {
  for (const Loop& loop : script.loops().all) {
    const std::optional<Scan> repeat = script.scans_of(loop).repeat;
    if (!repeat || repeat->lines < least_idle_lines) continue;
    const std::size_t scan = repeat->lines;
    const Waste waste = Waste::of(*repeat, script.weight_of(loop).repeats());
    const Arms arms = loop.is_regular() ? arms_of(script, loop) : Arms();
    const bool mostly_idle = arms.idle_lines >= least_idle_lines && arms.idle_lines * 5 >= scan * 3;
    const bool is_huge = scan > huge_scan && script.weight_of(loop).iterations.count > 1;
    if (!is_huge && !(mostly_idle && waste.times.count >= least_repeats)) continue;

    Finding finding{
        .level = level_of(waste), .line = loop.start, .related = {*loop.end}, .waste = waste};
    if (mostly_idle) {
      finding.related.push_back(arms.longest);
      finding.message = message(
          "each repeat of this loop scans {} lines back, {} of them in arms that may not run",
          "このループは、繰り返すたびに {} 行をさかのぼります。うち {} "
          "行は、通らないこともある分岐の中です",
          scan, arms.idle_lines);
      finding.help = help_for(script, loop, arms);
    } else {
      finding.message = message("each repeat of this loop scans {} lines back",
                                "このループは、繰り返すたびに {} 行をさかのぼります", scan);
      finding.help =
          message("move the body into a common event, and call it from the loop",
                  "ループの中身を別のコモンイベントに分けて、ループから呼び出してください");
    }
    findings.push_back(std::move(finding));
  }
}

}  // namespace

constinit const Rule idle_loop_body{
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
    .bad = R"([179][1,0]<0>(100)()
[111][4,0]<1>(1,2000000,0,0)()
[401][1,0]<1>(1)()
[103][0,1]<2>()("... 200")
[0][0,0]<2>()()
[499][0,0]<1>()()
[0][0,0]<1>()()
[498][0,0]<0>()())",
    .good = R"([179][1,0]<0>(100)()
[111][4,0]<1>(1,2000000,0,3)()
[401][1,0]<1>(1)()
[176][0,0]<2>()()
[0][0,0]<2>()()
[499][0,0]<1>()()
[103][0,1]<1>()("... 200")
[0][0,0]<1>()()
[498][0,0]<0>()())",
    .check = check,
};

}  // namespace wolfev::rules
