#include "driver/calibrate/launch.hpp"

#include <algorithm>
#include <optional>

#include "model/diagnostic.hpp"

namespace wolfev::calibration {
namespace {

using namespace std::chrono_literals;

constexpr Seconds longest_stall = 10s;

[[noreturn]] void refuse_engine(bool has_started, bool has_ended) {
  if (has_started) {
    refuse(has_ended ? message("Game.exe ended while it was being measured",
                               "計測の途中で Game.exe が終了しました")
                     : message("Game.exe stopped while it was being measured",
                               "計測の途中で Game.exe が止まりました"),
           message("leave its window open and in front; if it showed an error, that is the cause",
                   "ゲームのウィンドウは閉じずに、手前に表示したままにしてください。エラーが表示さ"
                   "れた場合は、それが原因です"));
  }
  refuse(has_ended ? message("Game.exe would not start: it ended at once",
                             "Game.exe を起動できません。すぐに終了しました")
                   : message("Game.exe would not start: no event ran in time",
                             "Game.exe を起動できません。時間内にイベントが実行されませんでした"),
         message("check that the game starts by itself. Wine needs 32-bit support, a display with "
                 "a window manager, and the ja_JP.UTF-8 locale",
                 "ゲームが単体で起動するか確認してください。Wine では、32 "
                 "ビット対応、ウィンドウマネージャーのある画面、ja_JP.UTF-8 ロケールが必要です"));
}

/// Turns marks into samples.
class Stopwatch {
 public:
  Stopwatch(Launch& launch, const std::filesystem::path& folder)
      : launch_(launch), folder_(folder) {}

  void pass(Mark mark, Seconds time, bool noticed_at_once) {
    if (mark.ends_sample() && mark.number == last_.number + 1 && noticed_at_once &&
        last_noticed_at_once_)
      launch_.samples[mark.probe()].push_back((time - last_time_).count());
    last_ = mark;
    last_time_ = time;
    last_noticed_at_once_ = noticed_at_once;
  }

  /// A folder that fills up makes each new file slower. The engine may still have the last open.
  void tidy() {
    constexpr std::int32_t kept = 10;
    std::error_code ignored;
    for (; last_.ends_frame() && removed_ + kept < last_.number; ++removed_)
      std::filesystem::remove(folder_ / Mark{removed_}.file(), ignored);
  }

  int rounds_done() const { return last_.round(); }

 private:
  Launch& launch_;
  const std::filesystem::path& folder_;
  Mark last_;
  Seconds last_time_{};
  bool last_noticed_at_once_ = false;
  std::int32_t removed_ = 0;
};

}  // namespace

Launch observe(platform::GameProcess& game, const std::filesystem::path& folder,
               const LaunchLimits& limits, const std::function<void(Seconds, double)>& progress) {
  Launch launch;
  Stopwatch stopwatch(launch, folder);
  std::optional<Seconds> began;
  std::optional<Seconds> started;
  for (Seconds last_sign{};;) {
    const platform::GameProcess::NewFiles files = game.wait_for_files(200ms);
    const Seconds now = files.time;
    if (!began) began = last_sign = now;
    for (const std::string& name : files.names) {
      if (const std::optional<Behaviour> behaviour = Behaviour::reported_by(name)) {
        launch.behaviour = *behaviour;
        started = last_sign = now;
      } else if (const std::optional<Mark> mark = Mark::named(name)) {
        stopwatch.pass(*mark, now, files.names.size() == 1);
        last_sign = now;
      }
    }
    stopwatch.tidy();
    const bool has_ended = files.names.empty() && game.has_ended();
    const double done = !started
                            ? 0
                            : std::max(static_cast<double>(stopwatch.rounds_done()) / limits.rounds,
                                       (now - *started) / limits.timing);
    progress(now - *began, std::min(done, 1.0));
    if (done >= 1 && stopwatch.rounds_done() > 0) return launch;
    if (has_ended || now - last_sign > (started ? longest_stall : limits.start))
      refuse_engine(started.has_value(), has_ended);
  }
}

}  // namespace wolfev::calibration
