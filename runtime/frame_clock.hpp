#pragma once

#include <chrono>
#include <cstdint>
#include <thread>

namespace wolf {

/// A frame's length as a fraction, because 1/60 s is no whole number of any clock's ticks.
struct Period {
  std::chrono::nanoseconds time = std::chrono::seconds(1);
  std::int64_t frames = 60;

  static constexpr Period per_second(std::int64_t rate) { return {std::chrono::seconds(1), rate}; }

  /// Rounded once, so that no error adds up.
  constexpr std::chrono::nanoseconds times(std::int64_t count) const {
    return time * (count / frames) + time * (count % frames) / frames;
  }
};

struct SteadyClock {
  static std::chrono::nanoseconds now() {
    return std::chrono::steady_clock::now().time_since_epoch();
  }
  static void sleep_until(std::chrono::nanoseconds time) {
    std::this_thread::sleep_for(time - now());
  }
};

struct FrameStatistics {
  std::int64_t drawn = 0;
  /// Updated, but too late to be drawn.
  std::int64_t skipped = 0;
  /// How long after its due time the last frame ended, stalls included.
  std::chrono::nanoseconds drift{};
  /// The time that was given up after long stalls.
  std::chrono::nanoseconds stalled{};

  double drift_in_milliseconds() const {
    return std::chrono::duration<double, std::milli>(drift).count();
  }
};

/// Keeps a fixed frame rate. Frame N is due at start + N × period; every frame is updated, and one
/// that is already late is not drawn.
template <class Clock = SteadyClock>
class FrameClock {
 public:
  /// Falling further behind than this is a stall: the game goes on from there and does not race.
  static constexpr std::chrono::milliseconds longest_lag{250};

  explicit FrameClock(Period period = {}, Clock clock = {})
      : period_(period), clock_(clock), start_(clock_.now()) {}

  /// When the frame that is being updated must be on the screen, from the start.
  std::chrono::nanoseconds deadline() const {
    return period_.times(statistics_.drawn + statistics_.skipped + 1) + statistics_.stalled;
  }

  /// Call it after each update. It draws if there is time, and sleeps out the rest of the frame.
  void finish_frame(auto draw) {
    const std::chrono::nanoseconds due = start_ + deadline();
    if (clock_.now() <= due) {
      draw();
      ++statistics_.drawn;
    } else {
      ++statistics_.skipped;
    }
    if (clock_.now() < due) clock_.sleep_until(due);
    const std::chrono::nanoseconds lag = clock_.now() - due;
    statistics_.drift = lag + statistics_.stalled;
    if (lag > longest_lag) statistics_.stalled += lag;
  }

  const FrameStatistics& statistics() const { return statistics_; }

 private:
  Period period_;
  Clock clock_;
  std::chrono::nanoseconds start_;
  FrameStatistics statistics_;
};

}  // namespace wolf
