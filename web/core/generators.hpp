#pragma once

#include "driver/outcome.hpp"
#include "web/core/request.hpp"

// Each first puts its picture into `answer`, so that it stays when only the code is refused.

namespace wolfev::web {

Outcome tween(const Request& request, Json& answer);
Outcome picture_numbers(const Request& request, Json& answer);

}  // namespace wolfev::web
