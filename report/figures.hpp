#pragma once

#include <string>

#include "model/message.hpp"

namespace wolfev {

/// `1,240`, `137` or `8.5`: no finer than a cost is known.
std::string figure(double value);

/// What the unit of cost is, and whether the figures shown were measured.
Message cost_footnote(bool assumed);

}  // namespace wolfev
