#pragma once

#include <cstdint>
#include <optional>

#include "runtime/frame_clock.hpp"
#include "runtime/plan.hpp"
#include "runtime/scheduler.hpp"

namespace wolf {

/// One run of a plan. Its totals stay valid after a `Fault`.
class Session {
 public:
  Session(World& world, const Plan& plan)
      : world_(world), plan_(plan), scheduler_(world, plan.alone) {}

  /// `before_call` passes the arguments.
  void run(auto before_call) {
    if (plan_.realtime) clock_.emplace(plan_.period);
    try {
      for (std::int64_t call = 0; call < plan_.calls && has_frames_left(); ++call) {
        before_call();
        run_call();
      }
      while (plan_.frames && has_frames_left()) run_frame();
    } catch (const GameEnded&) {
      ended_ = true;
    }
  }

  std::int64_t frames() const { return frames_; }
  std::int64_t commands() const { return scheduler_.commands(); }
  /// The frames ran out while a call was still waiting.
  bool is_unfinished() const { return scheduler_.is_calling() && !ended_; }
  /// An event quit the game or went back to the title.
  bool has_game_ended() const { return ended_; }
  std::optional<FrameStatistics> timing() const {
    return clock_ ? std::optional(clock_->statistics()) : std::nullopt;
  }

 private:
  bool has_frames_left() const { return !plan_.frames || frames_ < *plan_.frames; }

  void run_call() {
    scheduler_.call(plan_.event, plan_.from_map_event);
    for (const std::int64_t first = frames_; scheduler_.is_calling() && has_frames_left();) {
      if (!plan_.frames && frames_ - first == Plan::longest_call) {
        give_up("the call has not ended after {} frames",
                "{} フレームたっても呼び出しが終わりません", Plan::longest_call);
      }
      run_frame();
    }
  }

  void run_frame() {
    if (frames_++ > 0) world_.host.advance_frame();
    scheduler_.run_frame(!plan_.frames);
    if (clock_) {
      clock_->finish_frame([&] { world_.host.draw(); });
    } else {
      world_.host.draw();
    }
  }

  World& world_;
  Plan plan_;
  Scheduler scheduler_;
  std::optional<FrameClock<>> clock_;
  std::int64_t frames_ = 0;
  bool ended_ = false;
};

}  // namespace wolf
