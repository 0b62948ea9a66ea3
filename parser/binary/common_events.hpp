#pragma once

#include <string>
#include <string_view>

#include "model/event_file.hpp"
#include "model/storage.hpp"

// `CommonEvent.dat`, and the `.common` files that the editor exports events to.

namespace wolfev::binary {

bool is_common_event_dat(std::string_view file);
bool is_common_export(std::string_view file);

EventFile read_common_event_dat(std::string_view file, Storage& storage);
EventFile read_common_export(std::string_view file, Storage& storage);

/// Writes either kind.
/// A `.common` file in the oldest layout that has results. The events' text must be CP932.
EventFile new_common_export(std::vector<CommonEvent> events);

std::string write_common_events(const EventFile& file);

}  // namespace wolfev::binary
