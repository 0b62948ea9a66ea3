#include <algorithm>
#include <utility>

#include "analyzer/check.hpp"
#include "analyzer/frame_load.hpp"
#include "analyzer/rule.hpp"
#include "analyzer/start_conditions.hpp"

namespace wolfev::rules::overloaded_frame {
namespace {

/// Events that run in one frame. The first is the costliest.
struct Crowd {
  std::vector<const FrameLoad*> events;
  Load load;

  void add(const FrameLoad& event) {
    events.push_back(&event);
    load = load + event.total;
  }
};

/// Whether, once it runs, it goes on frame after frame.
bool keeps_running(const ProjectFacts& facts, const FrameLoad& load) {
  const ScriptFacts& script = facts[load.event];
  const bool leaves_map = script.ref().page && !script.lines_with(Code::transfer).empty();
  return load.from_loop || (!leaves_map && cannot_stop(facts, load.event));
}

/// Whether it runs in every frame, whatever else does.
bool always_runs(const ProjectFacts& facts, const FrameLoad& load) {
  return facts.game().events()[load.event].start == wolf::Start::parallel &&
         !facts.calls().can_wait(load.event) && start_variables(facts, load.event).empty();
}

/// Events with start conditions may never run together, so only the costliest of them counts.
Crowd sure_crowd(const ProjectFacts& facts, std::span<const FrameLoad> frame) {
  Crowd crowd;
  bool has_conditional = false;
  for (const FrameLoad& load : frame) {
    if (always_runs(facts, load) || !std::exchange(has_conditional, true)) crowd.add(load);
  }
  return crowd;
}

/// The outermost loop that repeats the heaviest line within a frame, or else that line.
Line line_to_blame(const Check& check, const FrameLoad& load) {
  const ScriptFacts& script = check.facts[load.event];
  for (const Loop& loop : script.loops().all) {
    if (loop.start < load.heaviest && loop.end >= load.heaviest && !loop.runs_once() &&
        !check.tempo.weight_of(script, loop).waits)
      return loop.start;
  }
  return load.heaviest;
}

void report(Check& check, const Crowd& crowd, Level level, const Message& what, Message help) {
  const std::size_t others = crowd.events.size() - 1;
  const Message who = others == 0
                          ? message("this event", "このイベントは")
                          : message("with {0} other{1} in the same frame, this event",
                                    "このイベントは、同じフレームに動くほかの {0} 個と合わせて",
                                    others, others == 1 ? "" : "s");
  const FrameLoad& first = *crowd.events.front();
  check.report(check.facts[first.event], {.line = line_to_blame(check, first),
                                          .message = message("{} {}", "{}、{}", who, what),
                                          .help = std::move(help),
                                          .level = level});
}

void find(Check& check) {
  const Load budget = frame_budget(check.facts);
  const auto share_of = [&](const Load& load) {
    return std::max(load.cost.units / budget.cost.units, load.commands / budget.commands);
  };
  std::vector<FrameLoad> loads = frame_loads(check.facts, check.tempo);
  const std::vector<FrameLoad> likely = busiest_frame(check.facts, loads);
  Crowd estimate;
  for (const FrameLoad& load : likely) estimate.add(load);
  if (share_of(estimate.load) < 1) return;

  for (FrameLoad& load : loads) load.total = load.sure;
  std::erase_if(loads, [&](const FrameLoad& load) {
    return !load.sets_pace() || !keeps_running(check.facts, load);
  });
  const std::vector<FrameLoad> certain = busiest_frame(check.facts, loads);
  const Crowd crowd = sure_crowd(check.facts, certain);
  const Message spread = message(
      "do a part of the work in each frame, or only when its inputs change; `lint --summary` shows "
      "each event's share",
      "処理を複数のフレームに分けるか、値が変わったときだけ実行してください。イベントごとの内訳は "
      "`lint --summary` で確認できます");
  if (share_of(crowd.load) < 1) {
    report(check, estimate, Level::note,
           message("may need {:.0f}% of what a frame holds, going by guessed counts and chances",
                   "回数や分岐の確率を仮定した見積もりで、1フレームの {:.0f}% を使います",
                   share_of(estimate.load) * 100),
           message("see `lint --summary`, and measure it with `run --profile`",
                   "`lint --summary` で内訳を確認し、`run --profile` で測ってください"));
  } else if (crowd.load.commands < budget.commands) {
    const Phrase basis =
        crowd.load.cost.assumed ? Phrase{", at assumed costs", "（負荷は推定値）"} : Phrase();
    report(check, crowd, Level::warning,
           message("takes at least {:.0f}% of a frame's time, every frame{}",
                   "毎フレーム、1フレームの時間の {:.0f}% 以上を使います{}",
                   share_of(crowd.load) * 100, basis),
           spread);
  } else if (crowd.events.front()->sure.commands < budget.commands ||
             std::ranges::none_of(
                 check.reports,
                 [](const Check::Report& earlier) {
                   return earlier.finding.rule == command_limit::rule.name;
                 })) {
    report(
        check, crowd, Level::error,
        message(
            "runs at least {:.0f} commands in one frame; the engine stops with an error at {:.0f}",
            "1フレームに少なくとも {:.0f} コマンドを実行します。{:.0f} に達するとエラーになります",
            crowd.load.commands, budget.commands),
        spread);
  }
}

}  // namespace

constinit const Rule rule{
    .name = "overloaded-frame",
    .level = Level::error,
    .summary = {"Events that together pass a frame's time or its command limit",
                "合計すると、1フレームの時間やコマンド数の上限を超えるイベント"},
    .explanation = {"The parallel common events, the parallel events of the map and the main event "
                    "share each frame. "
                    "When they need more than its time, the game slows down: that is a warning. "
                    "The command limit counts "
                    "them all together too: passing it is an error. Both rest only on what is "
                    "certain to run. If it "
                    "takes guessed counts or chances to fill the frame, there is only a note. A "
                    "frame's time is that of the machine "
                    "on which the costs were measured.",
                    "並列実行のコモンイベント、マップの並列実行イベント、実行中のイベントは、同じフ"
                    "レームを分け合います。"
                    "その時間に収まらないと処理落ちするため、警告になります。コマンド数の上限も全体"
                    "の合計で数えられ、超える場合はエラーになります。"
                    "どちらも、必ず実行される分だけを数えます。回数や分岐の確率を仮定して初めて超え"
                    "る場合は「参考」です。"
                    "1フレームの時間は、負荷を計測した環境でのものです。"},
    .bad = R"x(TRIGGER=35
[179][1,0]<0>(100000)()
[121][4,0]<1>(2000001,1,0,256)()
[0][0,0]<1>()()
[498][0,0]<0>()())x",
    .good = R"x(TRIGGER=35
[179][1,0]<0>(10)()
[179][1,0]<1>(10000)()
[121][4,0]<2>(2000001,1,0,256)()
[0][0,0]<2>()()
[498][0,0]<1>()()
[180][1,0]<1>(1)()
[0][0,0]<1>()()
[498][0,0]<0>()())x",
    .check = find,
};

}  // namespace wolfev::rules::overloaded_frame
