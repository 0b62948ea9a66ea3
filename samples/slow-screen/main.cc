// A converted animation that keeps time although each draw takes longer than two frames.
//
//   wolfev cpp samples/slide.txt --main -o slide
//   g++ -std=c++20 -O2 -Islide samples/slow-screen/main.cc slide/game.cpp slide/common_1.cpp
//   ./a.out

#include <chrono>
#include <cstdio>
#include <thread>

#include "game.hpp"

struct SlowScreen : wolf::HeadlessHost {
  void draw() override {
    const int column = pictures.item(1, wolf::Pictures::x).value_or(0) / 5;
    std::printf("\r%*s#", column, "");
    std::fflush(stdout);
    std::this_thread::sleep_for(std::chrono::milliseconds(40));
  }
};

int main() {
  SlowScreen screen;
  game::Game state(screen);
  wolf::Session session(state, {.realtime = true});
  session.run([] {});

  const wolf::FrameStatistics timing = *session.timing();
  std::printf("\nx = %d; %d frames drawn, %d skipped; drift %.1f ms\n", state.v0.value,
              static_cast<int>(timing.drawn), static_cast<int>(timing.skipped),
              timing.drift_in_milliseconds());
}
