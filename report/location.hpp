#pragma once

#include "model/event_file.hpp"
#include "model/message.hpp"

namespace wolfev {

/// The title and the line, then the file.
Message place_of(const ScriptRef& script, Line line);

}  // namespace wolfev
