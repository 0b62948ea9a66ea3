#pragma once

#include <string>

#include "optimizer/optimizer.hpp"
#include "report/terminal.hpp"

namespace wolfev {

/// What each pass saved, and each event. Unless it `explains`, only the events that gained most are
/// listed, and what was declined is only counted.
std::string gains_text(const opt::Gains& gains, bool explains, const Style& style);
std::string gains_json(const opt::Gains& gains, Language language);

}  // namespace wolfev
