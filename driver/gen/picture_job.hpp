#pragma once

#include "codegen/generators/picture_layout.hpp"
#include "driver/gen/gen.hpp"

namespace wolfev {

/// Throws `Refusal`.
gen::PictureLayout layout_for(const PictureOptions& options);

}  // namespace wolfev
