#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "model/message.hpp"

namespace wolfev::opt {

struct Unit;

struct Pass {
  std::string_view name;
  Phrase summary;
  /// Whether it pays depends on what scans and commands cost.
  bool needs_prices = false;
  /// It can add, delete or move a condition or a loop.
  bool reshapes = true;
  /// Returns whether it changed the event.
  bool (*run)(Unit&) = nullptr;
};

#define WOLFEV_PASS(name) \
  namespace name {        \
  extern const Pass pass; \
  }
#include "optimizer/passes/passes.def"
#undef WOLFEV_PASS

/// In the order that they run.
std::span<const Pass* const> all_passes();

/// The passes that mend what a lint rule finds, or the pass of that name. Empty if there are none.
std::vector<const Pass*> passes_for(std::string_view name);

}  // namespace wolfev::opt
