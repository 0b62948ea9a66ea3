#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "runtime/world.hpp"

namespace wolf {

/// Runs a game frame by frame, in the engine's order: parallel map events, the one main event,
/// then parallel common events.
class Scheduler {
 public:
  /// With `alone`, no event starts by itself.
  explicit Scheduler(World& world, bool alone = false) : world_(world) {
    for (EventIndex index = 0; index < world.events.all().size() && !alone; ++index) {
      const Event& event = world.events[index];
      if (!event.is_common() && event.map != world.map) continue;
      if (event.start == Start::automatic) automatic_.push_back(index);
      if (event.start != Start::parallel) continue;
      (event.is_common() ? parallel_commons_ : parallel_pages_).push_back({index});
    }
    std::ranges::stable_partition(
        automatic_, [&](EventIndex index) { return !world.events[index].is_common(); });
  }

  /// Makes an event the main one, as if something had called it.
  void call(EventIndex event, Number from_map_event = no_event) {
    begin(main_, event);
    main_.callers = main_.depth = 1;
    if (world_.events[event].is_common()) main_.map_event = from_map_event;
    calling_ = true;
    called_ = event;
  }

  /// Whether the call, or an event that it reserved, has yet to end.
  bool is_calling() const { return calling_; }
  /// Sys108, summed over the frames so far.
  std::int64_t commands() const { return earlier_commands_ + world_.commands_in_frame; }

  /// With `only_for_call`, other events run only while the call waits.
  void run_frame(bool only_for_call) {
    earlier_commands_ += std::exchange(world_.commands_in_frame, 0);
    const bool just_called = calling_ && !main_.has_run;
    if (!just_called) run_parallel(parallel_pages_);
    run_main(!only_for_call);
    if (calling_ || !only_for_call) run_parallel(parallel_commons_);
    if (!calling_) called_.reset();
  }

 private:
  struct Slot {
    EventIndex event = 0;
    std::unique_ptr<Thread> thread{};
    Number frames_to_wait = 0;
    Number depth = 0;
    /// Counted in `depth`, but not part of the thread.
    Number callers = 0;
    Number map_event = no_event;
    bool has_run = false;
  };

  void begin(Slot& slot, EventIndex event) {
    slot = {event, world_.start(event)};
    if (!world_.events[event].is_common()) slot.map_event = world_.events[event].id;
  }

  void run(Slot& slot) {
    if (--slot.frames_to_wait > 0) return;
    world_.depth = slot.depth;
    world_.map_event = slot.map_event;
    // Every event on the call stack counts again when the thread resumes.
    world_.commands_in_frame += slot.depth - slot.callers;
    slot.has_run = true;
    slot.frames_to_wait = slot.thread->resume();
    slot.depth = world_.depth;
    slot.map_event = world_.map_event;
    if (slot.frames_to_wait == 0) slot.thread.reset();
  }

  bool should_run(EventIndex index) {
    const Event& event = world_.events[index];
    return event.is_common() ? world_.conditions_hold(event)
                             : world_.active_page(event.id) == index;
  }

  void run_parallel(std::vector<Slot>& slots) {
    for (Slot& slot : slots) {
      if (slot.event == called_) continue;
      if (!should_run(slot.event)) {
        slot.thread.reset();
        continue;
      }
      if (!slot.thread) begin(slot, slot.event);
      run(slot);
    }
  }

  /// When one main event ends, the next starts in the same frame.
  void run_main(bool starts_automatic) {
    for (;;) {
      if (main_.thread) run(main_);
      if (main_.thread) return;
      std::optional<EventIndex> next = std::exchange(world_.reserved, std::nullopt);
      calling_ = calling_ && next;
      if (!next && starts_automatic) {
        const auto found = std::ranges::find_if(automatic_, [&](auto e) { return should_run(e); });
        if (found != automatic_.end()) next = *found;
      }
      if (!next) return;
      world_.count(0);
      begin(main_, *next);
    }
  }

  World& world_;
  std::vector<Slot> parallel_pages_;
  std::vector<EventIndex> automatic_;
  std::vector<Slot> parallel_commons_;
  Slot main_;
  bool calling_ = false;
  /// It does not also start by itself while it runs as the call.
  std::optional<EventIndex> called_;
  std::int64_t earlier_commands_ = 0;
};

}  // namespace wolf
