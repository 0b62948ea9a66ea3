#pragma once

#include <cstdint>
#include <memory_resource>
#include <string_view>
#include <unordered_map>

#include "optimizer/unit.hpp"

namespace wolfev::opt {

/// The first and the last of some jumps, by their places in the order of `each_statement`.
struct JumpSpan {
  std::size_t first = SIZE_MAX;
  std::size_t last = 0;

  void cover(const JumpSpan& more) {
    first = std::min(first, more.first);
    last = std::max(last, more.last);
  }
};

/// The labels and jumps of some code, by name.
class Labels {
 public:
  struct Uses {
    int labels = 0;
    int jumps = 0;
    bool has_backward_jump = false;
    JumpSpan span;
  };

  Labels(const Unit& unit, Statements code);

  /// Any jump may reach any label, or none: a name is computed, or the code is a snippet.
  bool is_tangled() const { return is_tangled_; }
  const std::pmr::unordered_map<std::string_view, Uses>& all() const { return uses_; }
  Uses operator[](std::string_view name) const;

  /// Whether a jump from elsewhere can land on labels with those arrivals, which lie among the
  /// statements from `first` to before `end`.
  bool can_enter(const JumpSpan& arrivals, std::size_t first, std::size_t end) const {
    return is_tangled_ || arrivals.first < first || arrivals.last >= end;
  }

 private:
  /// Labels that are near in the event stay near in memory.
  std::pmr::monotonic_buffer_resource arena_;
  std::pmr::unordered_map<std::string_view, Uses> uses_{&arena_};
  bool is_tangled_;
};

/// Of a label or a jump.
std::string_view name_of(const Statement& statement);

}  // namespace wolfev::opt
