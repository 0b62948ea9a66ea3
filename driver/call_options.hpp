#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analyzer/invocation.hpp"
#include "driver/input.hpp"

namespace wolfev {

/// Which event to call and how, as the user wrote it.
struct CallOptions {
  std::optional<std::string> event;
  std::optional<std::string> map;
  std::optional<std::string> page;
  /// Common events to run first.
  std::vector<std::string> after;
  std::vector<std::string> arguments;
  /// Each as `V0=5`.
  std::vector<std::string> settings;
  std::optional<std::string> repeat;
  std::optional<std::string> frames;
  /// Lists with commas between the numbers.
  std::vector<std::string> choices;
  std::vector<std::string> keys;
  std::vector<std::string> typed;
  bool alone = false;
  bool realtime = false;
  /// In milliseconds.
  std::optional<std::string> period;
};

/// The one project of an input. Throws `Refusal` if there are several, or any file is refused.
Project load_one(const Input& input);

/// Throws `Refusal` for an option that does not fit the project.
Invocation invocation_for(const Project& project, const CallOptions& options);

}  // namespace wolfev
