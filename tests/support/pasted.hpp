#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "interpreter/interpreter.hpp"
#include "runtime/headless_host.hpp"

namespace wolfev::test {

/// The lines that `wolfev gen …` writes, without the markers. Throws if it refuses.
std::string generated(const std::string& arguments);
std::vector<std::string> words_of(const std::string& command_line);

/// Event code in a common event or a map event on Game.exe 2.10, to be run many times.
class Pasted {
 public:
  explicit Pasted(const std::string& code, bool in_map = false);

  /// By the editor's spelling.
  wolf::Int& operator[](const std::string& variable);
  /// Runs it to its end, or for so many frames.
  void run(std::optional<std::int64_t> frames = {});
  double cost() const { return game_.cost().units; }
  std::int64_t frames() const { return frames_; }
  const Project& project() const { return project_; }

 private:
  Project project_;
  CostProfile profile_ = CostProfile::of(Engine::v2);
  wolf::HeadlessHost host_;
  Interpreter game_;
  std::map<std::string, wolf::Int*> variables_;
  std::int64_t frames_ = 0;
};

}  // namespace wolfev::test
