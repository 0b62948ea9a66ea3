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
#include "model/diagnostic.hpp"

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

/// One item of `[ignore]`.
struct IgnoreEntry {
  /// As written, in UTF-8: a common event's name, or a map's file name.
  std::string text;
  bool is_map = false;
  /// The first and last ID, if the text can be read as those.
  std::optional<std::pair<std::int32_t, std::int32_t>> ids;
  TextPosition place;

  bool covers(const ScriptRef& script) const;
};

struct LintSettings {
  /// By rule. No level switches it off.
  std::map<std::string_view, std::optional<Level>> levels;
  Thresholds thresholds;
  std::vector<IgnoreEntry> ignored;

  bool ignores(const ScriptRef& script) const;
};

/// `map001` for `Data/MapData/Map001.mps` and for its text export.
std::string map_key(std::string_view path);

}  // namespace wolfev
