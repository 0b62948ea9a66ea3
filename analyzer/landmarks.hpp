#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "analyzer/literal.hpp"
#include "analyzer/loops.hpp"
#include "model/event_file.hpp"

namespace wolfev {

/// Where each of the engine's searches through a script stops, found without searching. It holds
/// for any indents and any missing lines.
class Landmarks {
 public:
  explicit Landmarks(const ScriptRef& script);
  Landmarks(Landmarks&&) = default;
  Landmarks(const Landmarks&) = delete;

  std::optional<Line> line_above(Line line, int indent) const;
  std::optional<Line> line_below(Line line, int indent) const;
  std::optional<Line> loop_end_below(Line line, int indent) const;

  /// What a fast condition finds at its own indent.
  struct Arms {
    /// By position, whatever their numbers.
    std::vector<Line> numbered;
    std::optional<Line> otherwise;
    std::optional<Line> end;

    /// The line that runs next when that test holds, or when none does. It needs an `end`.
    Line entry(std::optional<std::size_t> test) const {
      return (test && *test < numbered.size() ? numbered[*test] : otherwise.value_or(*end)) + 1;
    }
  };
  Arms arms_of(Line condition) const;
  /// The branch that an arm's marker belongs to.
  std::optional<Line> branch_of(Line marker) const;

  struct NamedLabel {
    Line line = 0;
    Literal name;
    /// An earlier label has the same plain name.
    bool is_shadowed = false;
  };
  const std::vector<NamedLabel>& labels() const { return labels_; }
  /// The name that the jump on that line looks for.
  const Literal& jump_name(Line line) const { return jumps_[places_[line].jump].name; }
  /// The labels that it may reach, in the order that they are tried.
  std::vector<const NamedLabel*> candidates(Line line) const;

  /// Where a jump to that expanded name lands. `expand` gives a computed label's name.
  const NamedLabel* find_label(std::string_view name, auto expand) const {
    const NamedLabel* plain = plain_label(name);
    for (const std::size_t index : computed_labels_) {
      const NamedLabel& label = labels_[index];
      if (plain != nullptr && label.line > plain->line) break;
      if (expand(label.name) == name) return &label;
    }
    return plain;
  }

  /// What a jump does to the stack of running loops.
  struct LoopChange {
    std::size_t left = 0;
    /// Outermost first.
    std::vector<const Loop*> entered;
  };
  LoopChange loop_change(Line from, Line to) const;
  const Loops& loops() const { return loops_; }
  const Loop* loop_around(Line line) const {
    return places_[line].loop ? &loops_.all[*places_[line].loop] : nullptr;
  }
  /// How many loops enclose a line.
  std::size_t loop_depth(Line line) const { return depth_of(places_[line].loop); }

 private:
  struct Level {
    std::vector<Line> lines;
    std::vector<Line> loop_ends;
    std::vector<Line> branches;
    std::vector<Line> numbered_arms;
    std::vector<Line> else_arms;
    std::vector<Line> branch_ends;
  };

  struct Place {
    /// The innermost around the line.
    std::optional<std::uint32_t> loop;
    /// How many are above the line.
    std::uint32_t jump = 0;
  };
  struct Jump {
    Literal name;
    /// The first plain label with that text.
    const NamedLabel* namesake = nullptr;
  };

  void match_names();
  const Level& level(int indent) const;
  const NamedLabel* plain_label(std::string_view name) const;
  std::size_t depth_of(std::optional<std::size_t> loop) const { return loop ? depths_[*loop] : 0; }

  std::span<const Command> lines_;
  Loops loops_;
  /// One for each indent, and an empty one after them.
  std::vector<Level> levels_;
  std::vector<Place> places_;
  std::vector<std::size_t> depths_;
  std::vector<NamedLabel> labels_;
  std::vector<Jump> jumps_;
  std::unordered_map<std::string_view, const NamedLabel*> plain_labels_;
  std::vector<std::size_t> computed_labels_;
};

}  // namespace wolfev
