#pragma once

#include <filesystem>
#include <vector>

#include "model/project.hpp"

namespace wolfev::calibration {

/// A temporary copy of a game with none of its events. It is removed with this object.
class GameCopy {
 public:
  /// Throws `Refusal`.
  GameCopy(const Project& game, std::filesystem::path program);

  /// Gives it those common events and a fresh copy of the program, whose path is returned.
  /// Where a program's pages lie in memory changes its speed, and each copy lies elsewhere.
  std::filesystem::path prepare(std::vector<CommonEvent> events);

 private:
  struct TemporaryFolder {
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    std::filesystem::path path;
  };

  std::filesystem::path place_of(const EventFile& file) const;
  void write(const EventFile& file) const;

  const Project& game_;
  std::filesystem::path program_;
  TemporaryFolder folder_;
  int launches_ = 0;
};

}  // namespace wolfev::calibration
