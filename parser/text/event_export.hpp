#pragma once

#include <string_view>

#include "model/event_file.hpp"
#include "model/storage.hpp"

// The editor's text export of events. `write_text_file` writes it back.

namespace wolfev::text {

EventFile read_common_event_export(std::string_view text, Storage& storage);

/// A whole map, or its event section alone.
EventFile read_map_export(std::string_view text, Storage& storage);

}  // namespace wolfev::text
