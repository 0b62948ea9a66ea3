#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace wolfev::platform {

/// A running Game.exe. Destroying this ends that process, and no other.
class GameProcess {
 public:
  struct NewFiles {
    /// On a steady clock, as soon as they were noticed.
    std::chrono::nanoseconds time{};
    std::vector<std::string> names;
  };

  GameProcess() = default;
  GameProcess(const GameProcess&) = delete;
  GameProcess& operator=(const GameProcess&) = delete;
  virtual ~GameProcess() = default;

  /// Sleeps until files appear in the program's folder, or for that long.
  virtual NewFiles wait_for_files(std::chrono::milliseconds patience) = 0;
  virtual bool has_ended() = 0;
};

/// Starts it in its folder, which is written to: directly on Windows, and through Wine elsewhere. A
/// browser has no such function. Throws `std::system_error`.
std::unique_ptr<GameProcess> start_game(const std::filesystem::path& program);

}  // namespace wolfev::platform
