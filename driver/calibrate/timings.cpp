#include "driver/calibrate/timings.hpp"

#include <algorithm>

namespace wolfev::calibration {
namespace {

/// A few samples prove nothing.
std::optional<double> value_at(double rank, std::vector<double> samples) {
  constexpr std::size_t fewest = 4;
  if (samples.size() < fewest) return std::nullopt;
  const auto place =
      samples.begin() + static_cast<std::ptrdiff_t>(rank * static_cast<double>(samples.size()));
  std::ranges::nth_element(samples, place);
  return *place;
}

}  // namespace

Timings timings_of(std::span<const Launch> launches, double rank) {
  Timings timings;
  double marking = 0;
  static_assert(Probe::marks == Probe{}, "the others need it");
  for (std::size_t k = 0; k < probe_count; ++k) {
    std::vector<double> calls;
    for (const Launch& launch : launches) {
      for (const double sample : launch.samples[k])
        calls.push_back(std::max(sample - marking, 0.0) / launch.calls[k]);
    }
    timings[k] = value_at(rank, std::move(calls));
    if (!timings[Probe::marks]) return {};
    marking = *timings[Probe::marks];
  }
  return timings;
}

ByProbe<std::int32_t> calls_for(const Probes& probes, std::span<const Launch> earlier) {
  constexpr double first_guess = 20;
  const Timings rough = timings_of(earlier.last(earlier.empty() ? 0 : 1));
  // Where a virus scanner makes even the quickest marks slow, their jitter needs a longer sample.
  const double quick_mark = timings_of(earlier, 0.1)[Probe::marks].value_or(0);
  const double seconds = std::clamp(quick_mark * 5, 0.001, 0.02);
  ByProbe<std::int32_t> calls{};
  for (std::size_t k = 0; k < probe_count; ++k) {
    const double wanted = rough[k] ? seconds / std::max(*rough[k], 1e-9) : first_guess;
    calls[k] = static_cast<std::int32_t>(
        std::clamp<double>(wanted, 1, probes.most_calls(static_cast<Probe>(k))));
  }
  calls[Probe::marks] = 1;
  return calls;
}

}  // namespace wolfev::calibration
