#include "optimizer/pass.hpp"

#include <array>
#include <utility>

namespace wolfev::opt {
namespace {

constexpr std::array pass_list{
#define WOLFEV_PASS(name) &name::pass,
#include "optimizer/passes/passes.def"
#undef WOLFEV_PASS
};

constexpr std::array<std::pair<std::string_view, const Pass*>, 10> remedies{{
    {"long-break", &unwrap_loops::pass},
    {"long-break", &breaks::pass},
    {"long-continue", &breaks::pass},
    {"idle-loop-body", &cold_arms::pass},
    {"long-disabled-loop", &unreachable::pass},
    {"unreachable-code", &unreachable::pass},
    {"far-label", &jumps::pass},
    {"far-label", &tidy_labels::pass},
    {"slow-conditions", &fast_conditions::pass},
    {"slow-operation", &fast_operations::pass},
}};

}  // namespace

std::span<const Pass* const> all_passes() {
  return pass_list;
}

std::vector<const Pass*> passes_for(std::string_view name) {
  std::vector<const Pass*> found;
  for (const auto& [rule, pass] : remedies) {
    if (rule == name) found.push_back(pass);
  }
  for (const Pass* pass : pass_list) {
    if (pass->name == name) found.push_back(pass);
  }
  return found;
}

}  // namespace wolfev::opt
