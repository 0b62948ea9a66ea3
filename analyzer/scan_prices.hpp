#pragma once

#include <cstddef>

#include "analyzer/cost_profile.hpp"

namespace wolfev {

/// What the engine's line-by-line searches cost in a common event or on a map page. Each
/// `distance` is the difference of two line numbers.
class ScanPrices {
 public:
  ScanPrices(const CostProfile& profile, bool in_map)
      : profile_(&profile),
        forward_(profile[in_map ? Figure::map_forward_scan_line : Figure::forward_scan_line]),
        backward_(profile[in_map ? Figure::map_backward_scan_line : Figure::backward_scan_line]) {}

  // Forward, to the loop end.
  Cost break_out(std::size_t distance) const {
    return scan(Figure::break_loop, forward_, distance);
  }
  Cost skip_loop(std::size_t distance) const { return scan(Figure::skip_loop, forward_, distance); }
  Cost continue_out(std::size_t distance) const {
    return scan(Figure::continue_last, forward_, distance);
  }

  // Backward, to the loop start.
  Cost repeat(std::size_t distance) const { return scan(Figure::loop_end, backward_, distance); }
  Cost continue_back(std::size_t distance) const {
    return scan(Figure::continue_loop, backward_, distance);
  }

  /// What a jump passes on its way from the top of the event to its label.
  struct LabelSearch {
    std::size_t lines = 0;
    /// Down to and including the target.
    std::size_t labels = 1;
    std::size_t enclosing_loops = 0;
    std::size_t closed_loops = 0;
  };

  /// Without what the names' lengths add.
  Cost jump(const LabelSearch& search) const {
    const CostProfile& profile = *profile_;
    return profile[Figure::jump] + profile[Figure::jump_scan_line] * search.lines +
           profile[Figure::jump_label] * search.labels +
           profile[Figure::jump_enclosing_loop] * search.enclosing_loops +
           profile[Figure::jump_past_loops] * (search.closed_loops > 0) +
           profile[Figure::jump_past_loop] * search.closed_loops;
  }

 private:
  Cost scan(Figure base, Cost per_line, std::size_t distance) const {
    return (*profile_)[base] + per_line * (distance > 0 ? distance - 1 : 0);
  }

  const CostProfile* profile_;
  Cost forward_;
  Cost backward_;
};

}  // namespace wolfev
