#pragma once

#include <coroutine>
#include <exception>
#include <functional>
#include <utility>

#include "runtime/number.hpp"

namespace wolf {

/// An event that can wait. `co_await` on it calls it, and `resume` runs it from outside.
class [[nodiscard]] Task {
 public:
  struct promise_type {
    /// The event that this one is waiting in.
    Task* callee = nullptr;
    Number frames = 0;
    std::exception_ptr fault{};

    Task get_return_object() { return Task(Handle::from_promise(*this)); }
    static std::suspend_always initial_suspend() { return {}; }
    static std::suspend_always final_suspend() noexcept { return {}; }
    static void return_void() {}
    void unhandled_exception() { fault = std::current_exception(); }
  };
  using Handle = std::coroutine_handle<promise_type>;

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  ~Task() {
    if (handle_) handle_.destroy();
  }

  /// Runs until it waits. Gives the frames to wait, or 0 once it has ended.
  Number resume() {
    promise_type& state = handle_.promise();
    if (state.callee != nullptr) {
      if (const Number frames = state.callee->resume()) return frames;
      state.callee = nullptr;
    }
    handle_.resume();
    if (state.fault) std::rethrow_exception(state.fault);
    return handle_.done() ? 0 : state.frames;
  }

  // A callee runs at once, as a plain call: one that does not wait never suspends its caller.
  bool await_ready() { return (handle_.promise().frames = resume()) == 0; }
  void await_suspend(Handle caller) {
    caller.promise().callee = this;
    caller.promise().frames = handle_.promise().frames;
  }
  static void await_resume() {}

 private:
  explicit Task(Handle handle) : handle_(handle) {}

  Handle handle_;
};

/// A function that never waits, where a `Task` is expected.
// NOLINTNEXTLINE(performance-unnecessary-value-param): the coroutine outlives the argument
inline Task as_task(std::function<void()> function) {
  function();
  co_return;
}

/// ウェイト: `co_await Frames(3)`. With 0 or less it does not yield.
class Frames {
 public:
  explicit Frames(Number count) : count_(count) {}

  bool await_ready() const { return count_ <= 0; }
  void await_suspend(Task::Handle waiter) const { waiter.promise().frames = count_; }
  static void await_resume() {}

 private:
  Number count_;
};

}  // namespace wolf
