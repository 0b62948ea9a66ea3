#pragma once

#include <filesystem>
#include <string>

#include "bench/measure.hpp"

// Each suite prints one Markdown table.

namespace wolfev::bench {

struct Setup {
  std::string wolfev;
  /// This program, which can also do nothing but load a game.
  std::string self;
  /// Parses the `Data` folder that is appended to it. Empty if there is no peer.
  CommandLine peer;
  std::filesystem::path corpus;
  std::filesystem::path scratch;
  int rounds = 21;
  /// What one fast assignment takes in Game.exe 2.10 on this machine.
  double unit_ns = 135;
};

void games(const Setup& setup);
void other_commands(const Setup& setup);
void text_export(const Setup& setup);
void start_up(const Setup& setup);
void growth(const Setup& setup);
void running(const Setup& setup);
void frame_clock(const Setup& setup);

/// Throws if a run refused its input, which would make its time meaningless.
Usage checked(const Usage& usage);

}  // namespace wolfev::bench
