#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "model/project.hpp"
#include "runtime/events.hpp"
#include "runtime/host.hpp"
#include "runtime/plan.hpp"

namespace wolfev {

using Value = std::variant<std::int32_t, std::string>;

/// A value to store. An address means what it would in the event that is called.
struct Setting {
  std::int32_t address = 0;
  Value value;
};

/// A call of an event from outside the game, to be run or to become a converted program's `main`.
struct Invocation {
  /// One of the project's scripts.
  ScriptRef event;
  /// The map that the hero is on, if the event is not on one.
  const EventFile* map = nullptr;
  /// Common events that run to their ends before it, and are not counted. Only `run` has these.
  std::vector<ScriptRef> preparations;
  /// Stored once, at the start.
  std::vector<Setting> settings;
  /// Stored before each call.
  std::vector<Setting> arguments;
  wolf::PlayerInput input;
  /// Its event is `event`.
  wolf::Plan plan;

  /// As `GameData` numbers maps.
  std::int32_t map_number(const Project& project) const {
    const EventFile* file = event.map_event != nullptr ? event.file : map;
    return file != nullptr ? static_cast<std::int32_t>(file - project.files.data())
                           : wolf::no_event;
  }
};

}  // namespace wolfev
