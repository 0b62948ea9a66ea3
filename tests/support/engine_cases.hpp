#pragma once

#include <string>
#include <vector>

#include <nlohmann/json.hpp>

namespace wolfev::test {

/// A program in `tests/engine-cases`, with what Game.exe 2.10 made of it.
struct EngineCase {
  std::string name;
  std::string path;
  nlohmann::json recorded;

  bool is_error() const { return recorded.contains("error"); }
  /// Checks the `variables` and `strings` of a result, as far as they were recorded.
  void expect_state(const nlohmann::json& result) const;
};

std::vector<EngineCase> engine_cases();

}  // namespace wolfev::test
