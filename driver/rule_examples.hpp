#pragma once

#include <string_view>

#include "model/project.hpp"

namespace wolfev {

/// Makes a rule's example a whole 2.x game, with a small user and changeable database.
///
/// Blank lines part its events. Each is event code without its closing blank, or a marked block
/// that is taken as it is. Keys of the text export can stand above it; `EVENT_TRIGGER_TYPE` makes
/// it a map page.
Project read_example(std::string_view example);

}  // namespace wolfev
