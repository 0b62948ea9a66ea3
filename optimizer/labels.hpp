#pragma once

#include <map>
#include <string_view>

#include "optimizer/unit.hpp"

namespace wolfev::opt {

/// The labels and jumps of some code, by name.
class Labels {
 public:
  struct Uses {
    int labels = 0;
    int jumps = 0;
    bool has_backward_jump = false;
  };

  Labels(const Unit& unit, Statements code);

  /// Any jump may reach any label, or none: a name is computed, or the code is a snippet.
  bool is_tangled() const { return is_tangled_; }
  const std::map<std::string_view, Uses>& all() const { return uses_; }
  Uses operator[](std::string_view name) const;

  /// Whether a jump from elsewhere in this code can land within `part`.
  bool can_enter(const Unit& unit, Statements part) const;

 private:
  std::map<std::string_view, Uses> uses_;
  bool is_tangled_;
};

/// Of a label or a jump.
std::string_view name_of(const Statement& statement);

}  // namespace wolfev::opt
