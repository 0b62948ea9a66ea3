#pragma once

#include <span>
#include <string>

#include "analyzer/finding.hpp"

namespace wolfev {

/// Every finding, notes included.
std::string findings_json(std::span<const Finding> findings, Language language);

}  // namespace wolfev
