#include "web/core/session.hpp"

#include "driver/cpp.hpp"
#include "driver/optimize.hpp"
#include "parser/text/event_code.hpp"
#include "report/diagnostics.hpp"
#include "web/core/check.hpp"
#include "web/core/generators.hpp"

namespace wolfev::web {

Answer Session::answer(std::string_view request_text) {
  const Request request(request_text);
  const Style style = request.style();
  Json answer = new_object();
  Outcome outcome = outcome_of([&] { return carry_out(request, answer); });

  if (outcome.kind == OutputKind::code && outcome.output.starts_with(text::block_start)) {
    const Inspection made({.paths = {""}, .engine = request.engine(), .pasted = outcome.output});
    if (made.events().size() == 1) answer["listing"] = listing_of(made.events()[0], style.language);
  }
  answer["remarks"] = outcome.remarks;
  answer["warnings"] = Json::array();
  answer["problems"] = Json::array();
  for (const Diagnostic& warning : outcome.warnings)
    answer["warnings"].push_back(render_warning(warning, style));
  for (const Diagnostic& problem : outcome.problems)
    answer["problems"].push_back(render(problem, style));
  return {JsonList::text_of(answer), std::move(outcome.output)};
}

Outcome Session::carry_out(const Request& request, Json& answer) {
  const std::optional<std::string> job = request.text("job");
  const Language language = request.style().language;
  if (job == "tween") return tween(request, answer);
  if (job == "pictures") return picture_numbers(request, answer);
  if (job == "cpp") {
    return convert_to_cpp(
        input_, {.call = {request.text("event"), request.text("map"), request.text("page")},
                 .with_main = request.is_on("main")});
  }
  if (job == "optimize") {
    Input input = input_;
    input.whole = request.is_on("whole");
    return optimize_apart(
        input,
        {.output = request.text("output"),
         .only = request.is_on("editable") ? mendable_rules() : std::vector<std::string>(),
         .explains = request.is_on("explain")},
        request.style());
  }
  if (job == "check") {
    answer["overview"] = overview_of(inspection(), language);
    return {.problems = inspection().problems(), .warnings = inspection().warnings()};
  }
  if (job == "listing")
    answer["listing"] = listing_of(inspection().events().at(request["event"]), language);
  if (job == "open") open(request);
  return {};
}

void Session::open(const Request& request) {
  inspection_.reset();
  input_ = {.paths = request["paths"],
            .text_encoding =
                encoding_named(request.text("encoding").value_or("")).value_or(Encoding::utf8),
            .engine = request.engine(),
            .pasted = request.text("text")};
}

const Inspection& Session::inspection() {
  return inspection_ ? *inspection_ : inspection_.emplace(input_);
}

}  // namespace wolfev::web
