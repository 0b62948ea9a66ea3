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
  return profile;
}

}  // namespace wolfev
