#pragma once

#include <cstdint>
#include <span>

#include "interpreter/interpreter.hpp"
#include "runtime/headless_host.hpp"

namespace wolfev {

/// A project's first common event, to be called many times with numbers. The game goes on from one
/// call to the next. The project must outlive it.
class EventFunction {
 public:
  explicit EventFunction(const Project& project)
      : profile_(CostProfile::of(project.engine)), game_(project, profile_, host_) {}

  /// Returns the event's result. Throws `wolf::Fault`.
  std::int32_t operator()(std::span<const std::int32_t> arguments);

  Cost spent() const { return game_.cost(); }

 private:
  CostProfile profile_;
  wolf::HeadlessHost host_;
  Interpreter game_;
};

}  // namespace wolfev
