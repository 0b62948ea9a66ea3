#pragma once

#include <span>
#include <string>

#include "analyzer/finding.hpp"
#include "report/terminal.hpp"

namespace wolfev {

/// Each finding with the lines that it concerns, then a count. Notes are only counted unless asked.
std::string render_findings(std::span<const Finding> findings, bool with_notes, const Style& style);

}  // namespace wolfev
