#pragma once

#include <concepts>
#include <memory>
#include <utility>

#include "runtime/world.hpp"

// What converted events use where the interpreter has a stack of its own.

namespace wolf {

/// One call of an event, for the count of commands, the limit on nesting, and map self variables.
class Activation {
 public:
  Activation(World& world, Number map_event) : world_(world), callers_map_event_(world.map_event) {
    world.enter_event();
    world.map_event = map_event;
    world.commands_in_frame += 1;
  }
  explicit Activation(World& world) : Activation(world, world.map_event) {}
  Activation(const Activation&) = delete;
  Activation& operator=(const Activation&) = delete;

  ~Activation() {
    --world_.depth;
    world_.map_event = callers_map_event_;
  }

 private:
  World& world_;
  Number callers_map_event_;
};

/// Of a function that never waits, or of a `Task`.
template <class Body>
std::unique_ptr<Thread> thread_of(Body body) {
  struct Running final : Thread {
    explicit Running(Body its_body) : work(std::move(its_body)) {}

    Number resume() override {
      if constexpr (std::invocable<Body>) {
        work();
        return 0;
      } else {
        return work.resume();
      }
    }

    Body work;
  };
  return std::make_unique<Running>(std::move(body));
}

/// A test whose left side must be read before its right, as braces guarantee.
struct OrderedTest {
  Number left;
  Comparison comparison;
  Number right;

  explicit operator bool() const { return holds(left, comparison, right); }
};

}  // namespace wolf
