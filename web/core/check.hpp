#pragma once

#include "driver/inspection.hpp"
#include "report/json.hpp"

namespace wolfev::web {

/// The events by title, and the findings in words.
Json overview_of(const Inspection& inspection, Language language);

/// One event as the editor shows it, with its heat map.
Json listing_of(const Inspection::Event& event, Language language);

}  // namespace wolfev::web
