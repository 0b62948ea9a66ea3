#include "analyzer/cost_profile.hpp"

namespace wolfev {
namespace {

constexpr Cost measured(double units) {
  return {units, false};
}

constexpr Cost assumed(double units) {
  return {units, true};
}

constexpr CostProfile game_exe_2_10{{
#define WOLFEV_FIGURE(name, units, basis) basis(units),
#include "analyzer/figures.def"
#undef WOLFEV_FIGURE
}};

}  // namespace

CostProfile CostProfile::of(Engine engine) {
  CostProfile profile = game_exe_2_10;
  if (engine == Engine::v2) return profile;
  for (Cost& figure : profile.figures) figure.assumed = true;
  // The release log has typical events 2 to 4 times as fast. Plain assignments gained far more, but
  // the other figures are multiples of one, so their rate would understate every real event.
  profile[Figure::second] = profile[Figure::second] * 3;
  profile.slow_conditions_spread = false;
  profile.fast_conditions_try_three = false;
  profile.plain_jumps_search = false;
  profile.comments_merge = true;
  return profile;
}

}  // namespace wolfev
