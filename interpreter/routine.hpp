#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <vector>

#include "analyzer/command_cost.hpp"
#include "analyzer/landmarks.hpp"
#include "interpreter/call_tree.hpp"
#include "interpreter/operands.hpp"
#include "runtime/calculation.hpp"

namespace wolfev {

/// What a statement asks of its thread.
struct Yield {
  std::int32_t frames = 0;
  /// The line is to run again afterwards.
  bool retry = false;
};

/// A command that does not change which line runs next.
using Action = std::function<Yield()>;

/// A slow condition or a choice. It gives the number of the arm to run.
using Selection = std::function<std::int32_t()>;

/// A variable operation on the fast path.
struct FastOperation {
  wolf::Int* target = nullptr;
  const wolf::Int* left = nullptr;
  const wolf::Int* right = nullptr;
  Assignment assignment = Assignment::set;
  Operator op = Operator::add;
  Line line = 0;
};

/// One way out of a fast condition. The last has no operands, and is taken if no other is.
struct FastTest {
  const wolf::Int* left = nullptr;
  const wolf::Int* right = nullptr;
  Comparison comparison = Comparison::equal;
  Line next = 0;
  Cost cost;
};

struct PreparedCall {
  std::function<std::optional<wolf::EventIndex>()> find_callee;
  std::vector<NumberSource> numbers;
  std::vector<TextSource> texts;
  std::optional<std::int32_t> result;
  /// Paid if there is a callee.
  Cost cost;
};

struct PreparedJump {
  struct Landing {
    /// Nothing if no label matches.
    std::optional<Line> label;
    Landmarks::LoopChange loops;
    Cost search;
  };

  TextSource name;
  /// Set if it is always the same.
  std::optional<Landing> landing;
};

/// One line of an event, ready to run.
struct Instruction {
  enum class Op : std::uint8_t {
    idle,
    calculate,       ///< `site` indexes `operations`
    statement,       ///< `site` indexes `statements`
    fast_condition,  ///< `site` indexes `fast_conditions`
    fast_marker,     ///< `next` is the branch end
    select_arm,      ///< `site` indexes `selections`
    choose_arm,      ///< the same, and takes a frame
    marker,          ///< `next` is the next line with its indent
    branch_end,
    endless_loop,
    counted_loop,  ///< `site` indexes `counts`
    loop_end,
    break_loop,
    continue_loop,
    jump,  ///< `site` indexes `jumps`
    call,  ///< `site` indexes `calls`
    finish,
  };

  Op op = Op::idle;
  std::uint8_t indent = 0;

  std::int32_t arm = 0;
  std::uint32_t site = 0;
  std::uint32_t next = 0;
  /// What every run of it costs.
  Cost cost;

  // The straight run of idle lines and fast operations that starts here, which is done in one go.
  std::uint32_t run_lines = 0;
  /// A range of `Routine::operations`.
  std::uint32_t run_first = 0;
  std::uint32_t run_end = 0;
  Cost run_cost;
};

/// Where a scan from one line stops, kept for the indent that it was last made for.
struct ScanResult {
  int indent = -1;
  /// The line after the one that was found.
  std::optional<Line> next;
  Cost cost;
};

/// An event, lowered. Instruction N is line N, and the last one stands for the closing blank.
struct Routine {
  wolf::EventIndex event;
  wolf::Scope scope;
  Landmarks landmarks;
  CommandCosts costs;

  std::vector<Instruction> code;
  std::vector<FastOperation> operations;
  std::vector<Action> statements;
  std::vector<std::vector<FastTest>> fast_conditions;
  std::vector<Selection> selections;
  std::vector<NumberSource> counts;
  std::vector<PreparedJump> jumps;
  std::vector<PreparedCall> calls;
  std::deque<wolf::Int> constants;
  std::vector<Cost> label_searches;

  /// For each loop command, by its `next`: its scan to the loop end, and back to the start.
  struct Scans {
    ScanResult forward;
    ScanResult back;
  };
  std::vector<Scans> scans;

  // Only for a profile.
  std::vector<LineCost> lines;
  LineCost entries;

  PreparedJump::Landing landing(Line from, const Landmarks::NamedLabel* label) const {
    if (label == nullptr) return {.search = label_searches.back()};
    const auto index = static_cast<std::size_t>(label - landmarks.labels().data());
    return {label->line, landmarks.loop_change(from, label->line), label_searches[index]};
  }
};

}  // namespace wolfev
