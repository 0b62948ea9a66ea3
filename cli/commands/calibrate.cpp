#include "driver/calibrate/calibrate.hpp"

#include <csignal>
#include <utility>

#include "cli/arguments.hpp"
#include "cli/commands/commands.hpp"

namespace wolfev::cli {
namespace {

volatile std::sig_atomic_t was_interrupted = 0;

/// While it lasts, Ctrl+C only asks to stop, so that the game is ended and its copy removed.
class GentleInterrupts {
 public:
  GentleInterrupts()
      : on_interrupt_(std::signal(SIGINT, note)), on_termination_(std::signal(SIGTERM, note)) {}
  GentleInterrupts(const GentleInterrupts&) = delete;
  GentleInterrupts& operator=(const GentleInterrupts&) = delete;
  ~GentleInterrupts() {
    std::signal(SIGINT, on_interrupt_);
    std::signal(SIGTERM, on_termination_);
  }

 private:
  static void note(int /*signal*/) { was_interrupted = 1; }

  void (*on_interrupt_)(int);
  void (*on_termination_)(int);
};

Outcome do_calibrate(const Arguments& arguments) {
  const GentleInterrupts interrupts;
  int shown = -1;
  const auto progress = [&](double done) {
    const auto percent = static_cast<int>(done * 100);
    if (arguments.show_progress && std::exchange(shown, percent) != percent) {
      arguments.show_progress(
          message("\rMeasuring; leave the game's window in front. {}%",
                  "\r計測中です。ゲームのウィンドウは手前のままにしてください。{}%", percent)
              .in(arguments.style.language));
    }
    return was_interrupted == 0;
  };
  Outcome outcome = outcome_of([&] {
    return calibrate(arguments.input(), {platform::start_game, progress}, arguments.style);
  });
  if (shown >= 0) arguments.show_progress("\n");
  return outcome;
}

}  // namespace

Command calibrate_command() {
  return {
      .name = "calibrate",
      .operand = "GAME",
      .summary = {"measure what commands cost on the game's own Game.exe",
                  "そのゲームの Game.exe で、コマンドの負荷を計測する"},
      .examples = "wolfev calibrate MyGame",
      .run = do_calibrate,
  };
}

}  // namespace wolfev::cli
