#pragma once

#include <memory>

#include "interpreter/interpreter.hpp"

namespace wolfev {

/// Runs an event's instructions, and those of all that it calls, on a stack of its own.
std::unique_ptr<wolf::Thread> make_thread(Interpreter& interpreter, wolf::EventIndex event);

}  // namespace wolfev
