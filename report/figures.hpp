#pragma once

#include <string>

#include "model/message.hpp"

namespace wolfev {

/// `1,240`, `137` or `8.5`: no finer than a cost is known.
std::string figure(double value);

/// `12%`, or `0.03%` for a small share.
std::string percentage(double share);

/// What the unit of cost is, and whether the figures shown were measured.
Message cost_footnote(bool assumed, bool calibrated = false);

}  // namespace wolfev
