#pragma once

#include <optional>
#include <string>

#include "driver/call_options.hpp"
#include "driver/outcome.hpp"

namespace wolfev {

struct CppOptions {
  CallOptions call;
  bool with_main = false;
  bool counts_commands = false;
  /// A C++ file, or else a folder. Without it, the outcome holds the one file.
  std::optional<std::string> output;
};

Outcome convert_to_cpp(const Input& input, const CppOptions& options);

}  // namespace wolfev
