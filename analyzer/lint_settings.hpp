#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "analyzer/finding.hpp"

namespace wolfev {

struct Thresholds {
  /// A shorter scan costs about as much as any rewrite that would avoid it.
  std::size_t least_scan = 30;
  /// A longer scan is reported however seldom it happens.
  std::size_t huge_scan = 1000;
  /// In units a frame, for code that runs every frame.
  double frame_cost = 100;
  /// In units a run, for code whose callers are not known: about 1% of a frame.
  double run_cost = 1200;
};

struct LintSettings {
  /// By rule. No level switches it off.
  std::map<std::string_view, std::optional<Level>> levels;
  Thresholds thresholds;
  /// First and last ID.
  std::vector<std::pair<std::int32_t, std::int32_t>> ignored_ids;
  /// Of common events, in UTF-8.
  std::vector<std::string> ignored_names;
  /// File names in lower case, without extensions.
  std::vector<std::string> ignored_maps;

  bool ignores(const ScriptRef& script) const;
};

/// `map001` for `Data/MapData/Map001.mps` and for its text export.
std::string map_key(std::string_view path);

}  // namespace wolfev
