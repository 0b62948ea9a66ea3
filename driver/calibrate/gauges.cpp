#include "driver/calibrate/gauges.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace wolfev::calibration {
namespace {

/// Two estimates of one figure may differ by this share, or by this many units, whichever is more.
constexpr double tolerated_share = 0.15;
constexpr double tolerated_units = 0.02;

/// The time of one thing: what a probe takes beyond its baseline, over how many more it has.
struct Difference {
  Probe probe;
  Probe baseline = Probe::empty;
  double count = copies;

  std::optional<double> seconds(const Timings& timings) const {
    if (!timings[probe] || !timings[baseline]) return std::nullopt;
    return std::max(*timings[probe] - *timings[baseline], 0.0) / count;
  }
};

constexpr double scanned = long_scan - short_scan;
constexpr Difference unit{Probe::assignments};
constexpr Difference plain_search{Probe::far_jump, Probe::near_jump, scanned};
constexpr Difference computed_search{Probe::far_computed_jump, Probe::near_computed_jump, scanned};

/// Consecutive figures of `figures.def`.
struct FigureRun {
  Figure first;
  Figure last = first;
};

/// A thing that is timed, and what it says about the profile.
struct Gauge {
  Phrase name;
  Difference difference;
  /// What the cost model charges for it. If earlier gauges have settled all of these figures but
  /// one, that one is measured. If not, they share the time as they do on 2.10.
  std::vector<std::pair<Figure, double>> price;
  /// These are taken to have changed since 2.10 by the same factor.
  std::vector<FigureRun> followers;
};

std::vector<Gauge> gauges_for(const CostProfile& switches) {
  using enum Figure;
  const bool searches = switches.plain_jumps_search;
  const auto bytes = [](std::string_view text) { return static_cast<double>(text.size()); };
  return {
      {{"Forward scan, each line", "前方への探索（1行）"},
       {Probe::far_break, Probe::near_break, scanned},
       {{forward_scan_line, 1}},
       {{map_forward_scan_line}}},
      {{"Backward scan, each line", "後方への探索（1行）"},
       {Probe::far_repeat, Probe::near_repeat, scanned * repeats},
       {{backward_scan_line, 1}},
       {{map_backward_scan_line}}},
      {{"Label search, each line", "ラベルの探索（1行）"},
       searches ? plain_search : computed_search,
       {{jump_scan_line, 1}}},
      {{"Blank or comment", "空白行・コメント文"}, {Probe::idle_lines}, {{idle, 1}}},
      {{"Pass of an empty loop", "空のループの1周"},
       {Probe::iterations},
       {{loop_end, 1}, {idle, 1}, {backward_scan_line, 1}},
       {{continue_loop}}},
      {{"Loop start and break", "ループ開始とループ中断"},
       {Probe::broken_loops},
       {{loop_start, 1}, {break_loop, 1}, {forward_scan_line, 1}},
       {{loop_start, continue_last}}},
      {{"Addition to a variable", "変数への加算"}, {Probe::sums}, {{cheap_operator, 1}}},
      {{"Division", "割り算"},
       {Probe::divisions},
       {{division, 1}},
       {{remainder_assignment, angle}}},
      {{"Operation on the slow path", "高速化されない変数操作"},
       {Probe::slow_operations},
       {{slow_operation, 1}},
       // With whatever no later gauge covers.
       {{map_comment},
        {jump, computed_label},
        {slow_operation, position_query},
        {slow_condition, other_command}}},
      {{"Fast condition", "高速な条件分岐"},
       {Probe::fast_conditions},
       {{fast_single_test, 1}},
       {{fast_condition, fast_arm_end}}},
      {{"Slow condition", "遅い条件分岐"},
       {Probe::slow_conditions},
       {{slow_condition, 1}, {slow_arm, 1}, {slow_test, 1}, {idle, 1}},
       {{slow_condition, slow_arm_end}}},
      {{"Short string", "短い文字列の代入"},
       {Probe::short_texts},
       {{short_literal, 1}, {short_literal_byte, bytes(short_text)}},
       {{special_code, long_contains_test}}},
      {{"Long string", "長い文字列の代入"},
       {Probe::long_texts},
       {{long_literal, 1}, {long_literal_byte, bytes(long_text)}},
       {{long_copy, long_copy_byte}}},
      {{"Copy of a string", "文字列変数のコピー"},
       {Probe::text_copies},
       {{short_copy, 1}, {short_copy_byte, bytes(short_text)}}},
      {{"Database read", "DBの読み込み"},
       {Probe::cell_reads},
       {{read_cell, 1}},
       {{read_constant_cell}}},
      {{"Database write", "DBへの書き込み"}, {Probe::cell_writes}, {{write_cell, 1}}},
      {{"Database read, field in a variable", "DBの読み込み（項目が変数）"},
       {Probe::computed_cell_reads},
       {{read_computed_cell, 1}},
       {{write_computed_cell, map_database_name}}},
      {{"Call of a common event", "コモンイベントの呼び出し"},
       {Probe::calls},
       {{call, 1}},
       {{call, string_result}}},
  };
}

/// Works the figures out, gauge by gauge.
class Solver {
 public:
  explicit Solver(CostProfile& profile) : profile_(profile) {
    for (Cost& figure : profile.figures) figure.assumed = true;
  }

  double on_2_10(const Gauge& gauge) const {
    double units = 0;
    for (const auto& [figure, count] : gauge.price) units += known_[figure].units * count;
    return units;
  }

  void settle(Figure figure, Cost cost) {
    profile_[figure] = cost;
    settled_[static_cast<std::size_t>(figure)] = true;
  }

  void apply(const Gauge& gauge, double units, bool is_noisy) {
    std::vector<Figure> open;
    double open_units = 0;
    for (const auto& [figure, count] : gauge.price) {
      if (settled_[static_cast<std::size_t>(figure)]) {
        units -= profile_[figure].units * count;
        is_noisy |= profile_[figure].assumed;
      } else {
        open.push_back(figure);
        open_units += known_[figure].units * count;
      }
    }
    const double factor = std::max(units, 0.0) / open_units;
    for (const auto& [first, last] : gauge.followers) {
      for (auto k = static_cast<std::size_t>(first); k <= static_cast<std::size_t>(last); ++k) {
        if (!settled_[k]) profile_.figures[k].units = known_.figures[k].units * factor;
      }
    }
    for (const Figure figure : open)
      settle(figure, {known_[figure].units * factor, is_noisy || open.size() > 1});
  }

 private:
  CostProfile& profile_;
  const CostProfile known_ = CostProfile::of(Engine::v2);
  std::array<bool, figure_names.size()> settled_{};
};

std::optional<double> units_of(const Difference& difference, const Timings& timings) {
  const std::optional<double> seconds = difference.seconds(timings);
  const std::optional<double> one = unit.seconds(timings);
  return seconds && one > 0 ? std::optional(*seconds / *one) : std::nullopt;
}

bool disagree(std::optional<double> one, std::optional<double> other, double slack) {
  return !one || !other ||
         std::abs(*one - *other) > std::max(std::max(*one, *other) * tolerated_share, slack);
}

/// Whether the first costs next to nothing beside the second.
std::optional<bool> is_far_cheaper(const Difference& first, const Difference& second,
                                   const Timings& timings) {
  const std::optional<double> cheap = units_of(first, timings);
  const std::optional<double> dear = units_of(second, timings);
  if (!cheap || !dear) return std::nullopt;
  return *cheap < std::max(*dear / 4, tolerated_units / 2);
}

}  // namespace

std::optional<Calibration> calibration_from(const Probes& probes,
                                            std::span<const Launch> launches) {
  const Timings all = timings_of(launches);
  // The machine may have changed pace, or left too few samples undisturbed.
  const std::array<std::pair<Timings, Timings>, 2> cross_checks{
      {{timings_of(launches.first(launches.size() / 2)),
        timings_of(launches.subspan(launches.size() / 2))},
       {timings_of(launches, undisturbed_rank - 0.1),
        timings_of(launches, undisturbed_rank + 0.1)}}};
  const auto is_unsteady = [&](auto value_in, double slack) {
    return std::ranges::any_of(cross_checks, [&](const auto& pair) {
      return disagree(value_in(pair.first), value_in(pair.second), slack);
    });
  };
  const std::optional<bool> jumps_direct = is_far_cheaper(plain_search, computed_search, all);
  const std::optional<bool> comments_merge =
      is_far_cheaper({Probe::comments}, {Probe::idle_lines}, all);
  if (!jumps_direct || !comments_merge) return std::nullopt;

  Calibration result{CostProfile::of(Engine::v2)};
  CostProfile& profile = result.profile;
  profile.calibrated = true;
  profile.slow_conditions_spread = launches.front().behaviour.slow_conditions_spread;
  profile.fast_conditions_try_three = launches.front().behaviour.fast_conditions_try_three;
  profile.plain_jumps_search = !*jumps_direct;
  profile.comments_merge = *comments_merge;

  Solver solver(profile);
  const bool unit_is_noisy = is_unsteady([](const Timings& each) { return unit.seconds(each); }, 0);
  solver.settle(Figure::assignment, {1});
  solver.settle(Figure::second, {1 / *unit.seconds(all), unit_is_noisy});
  result.readings.push_back({{"Plain assignment", "単純な変数操作"}, 1, 1, unit_is_noisy});
  for (const Gauge& gauge : gauges_for(profile)) {
    const bool exists = probes.has(gauge.difference.probe);
    const std::optional<double> units = exists ? units_of(gauge.difference, all) : std::nullopt;
    const bool is_noisy =
        exists &&
        (unit_is_noisy ||
         is_unsteady([&](const Timings& each) { return units_of(gauge.difference, each); },
                     tolerated_units));
    result.readings.push_back({gauge.name, units, solver.on_2_10(gauge), is_noisy});
    if (units) solver.apply(gauge, *units, is_noisy);
  }
  return result;
}

}  // namespace wolfev::calibration
