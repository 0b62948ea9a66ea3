#pragma once

#include "model/event_file.hpp"
#include "model/message.hpp"

namespace wolfev {

/// `Common 126 "Draw menu"`, `Event 3 "Guard", page 2`, or `Block 0` for bare event code.
Message title_of(const ScriptRef& script);

/// The title and the line, then the file.
Message place_of(const ScriptRef& script, Line line);

}  // namespace wolfev
