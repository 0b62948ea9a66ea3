#pragma once

#include <vector>

#include "cli/arguments.hpp"
#include "driver/call_options.hpp"

namespace wolfev::cli {

/// Adds the options that say which event to call and how.
std::vector<Option> with_call_options(std::vector<Option> own);

CallOptions call_options(const Arguments& arguments);

}  // namespace wolfev::cli
