#pragma once

#include "runtime/operators.hpp"

namespace wolfev {

using wolf::Comparison;

}  // namespace wolfev
