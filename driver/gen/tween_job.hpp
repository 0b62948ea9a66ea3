#pragma once

#include <cstdint>
#include <vector>

#include "driver/gen/gen.hpp"

namespace wolfev {

/// What the generated code gives at each frame from 0, by running it. Throws `Refusal`.
std::vector<std::int32_t> tween_values(TweenOptions tween);

}  // namespace wolfev
