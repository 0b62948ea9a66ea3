#pragma once

#include <valarray>

namespace wolfev {

/// A flag for each line or node. `std::vector<bool>` packs its bits, which doubles a walk's time.
using Marks = std::valarray<bool>;

}  // namespace wolfev
