#include "driver/show.hpp"

#include <utility>

#include "parser/text/event_code.hpp"
#include "report/listing.hpp"

namespace wolfev {

Outcome show(const Input& input, ShowFormat format, const Style& style) {
  Loaded loaded = load(input);
  Outcome outcome{.problems = std::move(loaded.problems),
                  .kind = format == ShowFormat::code ? OutputKind::code : OutputKind::report};
  for (const Project& project : loaded.projects) {
    if (format != ShowFormat::code) {
      using enum wording::Length;
      outcome.output +=
          render_listing(project, style, format == ShowFormat::uncut ? uncut : as_in_editor);
      continue;
    }
    for (const ScriptRef& script : project.scripts()) {
      text::write_block(outcome.output, script.script->commands, script.file->encoding);
    }
  }
  return outcome;
}

}  // namespace wolfev
