#include "driver/calibrate/calibrate.hpp"

#include <algorithm>
#include <system_error>

#include "driver/calibrate/game_copy.hpp"
#include "driver/calibrate/gauges.hpp"
#include "driver/call_options.hpp"
#include "driver/output.hpp"
#include "driver/profile_file.hpp"
#include "parser/files.hpp"

namespace wolfev {
namespace calibration {
namespace {

using namespace std::chrono_literals;

/// The first start may have to set Wine up. It only finds how many calls make a sample.
constexpr LaunchLimits trial_limits{.start = 40s, .rounds = 3, .timing = 5s};
constexpr LaunchLimits launch_limits{.start = 15s, .rounds = 12, .timing = 7s};
constexpr int most_launches = 8;
/// No launch starts after this, which keeps the whole under two minutes.
constexpr Seconds last_start = 80s;

std::filesystem::path program_of(const Project& game) {
  const EventFile* common = game.common_file();
  const auto program = find_game_exe(path_from_utf8(game.folder));
  if (game.whole && common != nullptr && common->format == EventFormat::common_event_dat && program)
    return *program;
  throw Refusal({.problem = message("this is not a game that can be started",
                                    "起動できるゲームではありません"),
                 .advice = message("give the folder that holds Game.exe and Data",
                                   "Game.exe と Data があるフォルダを指定してください"),
                 .file = game.files.front().path});
}

std::unique_ptr<platform::GameProcess> start(const Laboratory& laboratory,
                                             const std::filesystem::path& program) try {
  return laboratory.start_game(program);
} catch (const std::system_error& error) {
  refuse(message("Game.exe would not start: {}", "Game.exe を起動できません: {}", error.what()),
         message("outside Windows, install Wine with 32-bit support",
                 "Windows 以外では、32 ビット対応の Wine をインストールしてください"));
}

std::vector<Launch> take_launches(const Project& game, const std::filesystem::path& original,
                                  const Probes& probes, const Laboratory& laboratory) try {
  GameCopy copy(game, original);
  std::vector<Launch> launches;
  for (Seconds spent{}; launches.size() <= most_launches && spent < last_start;) {
    const ByProbe<std::int32_t> calls = calls_for(probes, launches);
    const std::filesystem::path program = copy.prepare(probes.events(calls));
    const auto report = [&, before = spent](Seconds more, double done) {
      spent = before + more;
      const double share =
          std::max((static_cast<double>(launches.size()) + done) / (most_launches + 1),
                   spent / (last_start + launch_limits.timing));
      if (!laboratory.progress(std::min(share, 1.0)))
        refuse(message("calibration was cancelled", "計測を中止しました"));
    };
    Launch launch = observe(*start(laboratory, program), program.parent_path(),
                            launches.empty() ? trial_limits : launch_limits, report);
    launch.calls = calls;
    launches.push_back(std::move(launch));
  }
  launches.erase(launches.begin());
  return launches;
} catch (const std::system_error& error) {
  refuse(message("the temporary copy of the game cannot be used: {}",
                 "ゲームの一時コピーを扱えません: {}", error.what()),
         message("check that the folder for temporary files has room",
                 "一時フォルダの空き容量を確認してください"));
}

/// A noisy calibration does not replace it.
bool has_good_profile(const Project& game) try {
  const CostProfile profile = profile_for(game);
  return profile.calibrated && profile.has_measured_scans();
} catch (const Refusal&) {
  return false;
}

Message when_quiet() {
  return message("close other programs, and calibrate again",
                 "ほかのプログラムを終了してから、もう一度計測してください");
}

}  // namespace
}  // namespace calibration

Outcome calibrate(const Input& input, const Laboratory& laboratory, const Style& style) {
  using namespace calibration;
  const Project game = load_one(input);
  const std::filesystem::path program = program_of(game);
  const std::filesystem::path place = profile_path(path_from_utf8(game.folder));
  require_replaceable(place, is_profile_text,
                      message("remove it, or rename it", "削除するか、名前を変えてください"));

  const Probes probes(game);
  const std::optional<Calibration> found =
      calibration_from(probes, take_launches(game, program, probes, laboratory));
  if (!found || (!found->profile.has_measured_scans() && has_good_profile(game))) {
    refuse(message("the timings were too noisy to use, so nothing was written",
                   "計測値のばらつきが大きすぎるため、保存しませんでした"),
           when_quiet());
  }
  write_files({{place, profile_text(found->profile, game.engine, program)}});

  Outcome outcome{
      render_calibration(*found, game.settings.frames_per_second, utf8_of(place), style)};
  if (const auto noisy = std::ranges::count(found->readings, true, &Calibration::Reading::is_noisy);
      noisy > 0) {
    outcome.warnings.push_back(
        {message("too noisy to count as measured: {} of the figures, which are kept as estimates",
                 "{} 個の値はばらつきが大きいため、推定値として扱います", noisy),
         when_quiet()});
  }
  return outcome;
}

}  // namespace wolfev
