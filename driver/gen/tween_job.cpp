#include "driver/gen/tween_job.hpp"

#include <array>
#include <limits>

#include <fmt/format.h>

#include "driver/gen/generation.hpp"
#include "driver/option_values.hpp"
#include "interpreter/event_function.hpp"
#include "model/typed_text.hpp"
#include "report/generated.hpp"

namespace wolfev {
namespace {

gen::Easing easing_for(const Typed& name) {
  if (!name) return {};
  if (const std::optional<gen::Easing> easing = gen::Easing::named(narrowed(*name))) return *easing;
  refuse_option("--ease", *name,
                message("give linear, or one of {} with -in, -out or -in-out, such as quad-out",
                        "linear か、{} のどれかに -in、-out、-in-out を付けた名前（quad-out "
                        "など）を指定してください",
                        fmt::to_string(fmt::join(std::span(gen::curve_names).subspan(1), ", "))));
}

gen::Tween tween_for(const TweenOptions& options, bool loops, Generation& job) {
  constexpr std::int32_t lowest = std::numeric_limits<std::int32_t>::min();
  constexpr std::int32_t highest = std::numeric_limits<std::int32_t>::max();
  gen::Tween tween{
      .from =
          job.read({"--from", options.from, {"from", "始点"}, -gen::largest_end, gen::largest_end}),
      .to = job.read({"--to", options.to, {"to", "終点"}, -gen::largest_end, gen::largest_end}),
      .frames =
          job.read({"--frames", options.frames, {"frames", "フレーム数"}, 1, gen::most_frames}),
      .out = job.out(),
      .easing = easing_for(options.ease),
      .rounding = options.rounding.value_or(gen::Rounding::start),
      .clamps = options.clamps};
  job.ignore("--round", options.rounding && tween.easing.curve != gen::Curve::linear,
             {"eased values go to the nearest whole number", "イージングの値は四捨五入されるため"});
  job.ignore("--elapsed", loops && options.elapsed,
             {"the loop counts the frames itself", "ループが自分でフレームを数えるため"});
  if (!loops) {
    const std::int32_t last = tween.frames.constant().value_or(gen::most_frames);
    tween.elapsed = job.read({"--elapsed",
                              options.elapsed,
                              {"elapsed", "経過フレーム"},
                              options.clamps ? lowest : 0,
                              options.clamps ? highest : last});
  }
  if (options.picture || options.moves) {
    tween.motion = {
        job.read({"--picture", options.picture, {"picture", "ピクチャ番号"}, lowest, highest}),
        options.moves.value_or(gen::Motion::Property::x)};
  }
  return tween;
}

}  // namespace

std::vector<std::int32_t> tween_values(TweenOptions tween) {
  for (const Typed& value : {tween.from, tween.to, tween.frames}) {
    if (value && is_typed_number(*value)) continue;
    refuse(message("a table needs numbers for --from, --to and --frames",
                   "表を作るには、--from、--to、--frames に数値が必要です"),
           message("put typical values in place of the variables",
                   "変数の代わりに、代表的な値を指定してください"));
  }
  tween.elapsed = tween.picture = std::nullopt;
  tween.moves.reset();
  const GenOptions as_function{.form = GenForm::common};
  Generation job(as_function, {});
  const gen::Tween spec = tween_for(tween, false, job);
  const Project project = job.event_for(gen::recipe_for(spec), {});
  EventFunction value_at(project);
  std::vector<std::int32_t> values;
  for (std::int32_t frame = 0; frame <= *spec.frames.constant(); ++frame) {
    values.push_back(value_at(std::array{frame}));
  }
  return values;
}

Outcome generate(const TweenOptions& tween, const GenOptions& options, const Style& style) {
  Generation job(options, style);
  std::string table = options.table ? tween_table(tween_values(tween), style) : "";
  if (options.table && !options.output) return job.finish(std::move(table));
  const gen::Tween spec = tween_for(tween, options.form == GenForm::loop, job);
  Outcome outcome =
      job.finish(gen::recipe_for(spec), message("Tween {}", "トゥイーン {}", spec.easing.name()));
  outcome.output += table;
  return outcome;
}

}  // namespace wolfev
