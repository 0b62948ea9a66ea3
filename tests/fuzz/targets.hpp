#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wolfev::test {

struct FuzzTarget {
  std::string_view name;
  /// Returns whether the input was accepted. Throws if what was read breaks a promise.
  bool (*run)(std::string_view input);
  /// Inputs that are accepted.
  std::vector<std::string> (*seeds)();
};

std::span<const FuzzTarget> fuzz_targets();

}  // namespace wolfev::test
