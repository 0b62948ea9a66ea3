#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace wolfev::cpp {

struct RuntimeHeader {
  /// Without its folder and extension.
  std::string_view name;
  std::string_view text;
};

/// The named headers and all that they include, each after those that it needs.
std::vector<RuntimeHeader> runtime_headers(const std::set<std::string_view>& names);

/// The headers as one piece of text. Each keeps a guard, so that several converted files can be
/// included in one.
std::string amalgamated(const std::vector<RuntimeHeader>& headers);

}  // namespace wolfev::cpp
