#include "web/core/generators.hpp"

#include "driver/gen/picture_job.hpp"
#include "driver/gen/tween_job.hpp"
#include "model/typed_text.hpp"

namespace wolfev::web {
namespace {

/// As many as a page can draw at once.
constexpr std::int32_t most_cells_shown = 3000;

GenOptions options_in(const Request& request) {
  return {
      .form = request.choice<GenForm>("form", {"step", "common", "loop"}).value_or(GenForm::step),
      .out = request.text("out"),
      .temp = request.text("temp"),
      .game = {.engine = request.engine()},
      .output = request.text("output")};
}

/// A curve needs numbers, so a typical one stands in for each variable.
Json curve_of(TweenOptions tween) {
  bool is_typical = false;
  for (const auto& [value, typical] :
       {std::pair{&tween.from, "0"}, {&tween.to, "100"}, {&tween.frames, "60"}}) {
    if (*value && is_typed_number(**value)) continue;
    *value = typical;
    is_typical = true;
  }
  return {{"values", tween_values(tween)}, {"typical", is_typical}};
}

Json grid_of(const gen::PictureLayout& layout) {
  Json rows = Json::array();
  const std::int32_t shown = std::min(layout.rows, most_cells_shown / layout.group_count());
  for (std::int32_t row = 0; row < shown; ++row) {
    Json& cells = rows.emplace_back(Json::array());
    for (std::int32_t group = 0; group < layout.group_count(); ++group) {
      const std::int32_t first = layout.first_number(row, group);
      cells.push_back({first, first + layout.slots() - 1});
    }
  }
  return {{"groups", layout.groups},
          {"rows", std::move(rows)},
          {"rowsLeftOut", layout.rows - shown},
          {"slots", layout.slots()},
          {"none", layout.none()}};
}

}  // namespace

Outcome tween(const Request& request, Json& answer) {
  const TweenOptions options{
      .from = request.text("from"),
      .to = request.text("to"),
      .frames = request.text("frames"),
      .elapsed = request.text("elapsed"),
      .ease = request.text("ease"),
      .rounding = request.choice<gen::Rounding>("round", {"start", "engine"}),
      .picture = request.text("picture"),
      .moves =
          request.choice<gen::Motion::Property>("move", {"x", "y", "opacity", "zoom", "angle"})};
  answer["curve"] = curve_of(options);
  return generate(options, options_in(request), request.style());
}

Outcome picture_numbers(const Request& request, Json& answer) {
  const PictureOptions options{
      .job = request.choice<PictureJob>("mode", {"number", "decode", "allocate", "reset"})
                 .value_or(PictureJob::number),
      .rows = request.text("rows"),
      .groups = request.text("groups"),
      .pictures = request.text("pictures"),
      .base = request.text("base"),
      .row = request.text("row"),
      .y = request.text("y"),
      .tile = request.text("tile"),
      .group = request.text("group"),
      .index = request.text("index"),
      .number = request.text("number"),
      .counters = request.text("counters")};
  answer["grid"] = grid_of(layout_for(options));
  return generate(options, options_in(request), request.style());
}

}  // namespace wolfev::web
