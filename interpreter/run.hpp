#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "analyzer/cost_profile.hpp"
#include "analyzer/fast_path.hpp"
#include "analyzer/invocation.hpp"
#include "interpreter/call_tree.hpp"
#include "interpreter/cell_changes.hpp"
#include "model/project.hpp"
#include "runtime/fault.hpp"
#include "runtime/headless_host.hpp"

namespace wolfev {

struct EventCosts {
  ScriptRef script;
  /// How often it was entered, and what the calls from outside the project cost.
  LineCost entries;
  /// One for each line, and one for the closing blank.
  std::vector<LineCost> lines;
};

struct RunProfile {
  /// Those that ran, by their index in the call tree.
  std::map<wolf::EventIndex, EventCosts> events;
  CallTree calls;
};

/// The line behind an entry of the trace that was not modelled.
struct UnmodelledLine {
  ScriptLine place;
  /// The values of the plain variables that it names.
  std::map<std::int32_t, std::int32_t> variables;
};

struct RunResult {
  // By address, without those that are 0 or empty.
  /// The normal and spare variables.
  std::map<std::int32_t, std::int32_t> variables;
  std::map<std::int32_t, std::string> strings;
  /// The self variables of the event that was run.
  std::map<std::int32_t, Value> self;
  std::optional<Value> returned;
  CellChanges cells;

  /// As Sys108 counts them, over all frames.
  std::int64_t commands = 0;
  std::int64_t frames = 0;
  Cost cost;
  /// The frames ran out while the call was waiting.
  bool unfinished = false;
  bool game_ended = false;

  std::optional<wolf::Fault> fault;
  /// Where the fault came from, innermost first.
  std::vector<ScriptLine> stack;

  std::vector<wolf::HeadlessHost::Entry> trace;
  /// By their places in the trace.
  std::map<std::size_t, UnmodelledLine> unmodelled;
  std::uint64_t trace_left_out = 0;
  std::vector<wolf::Words> notes;
  std::optional<RunProfile> profile;
  std::optional<wolf::FrameStatistics> timing;
};

/// Runs an event from the start of the game, with no screen, files or network.
RunResult run_event(const Project& project, const CostProfile& profile, const Invocation& request,
                    bool profiled = false);

}  // namespace wolfev
