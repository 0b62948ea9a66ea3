#include "report/listing.hpp"

#include "report/location.hpp"
#include "report/wording/wording.hpp"

namespace wolfev {

std::string render_listing(const Project& project, const Style& style) {
  const Wording wording(project, style.language);
  std::string out;
  for (const ScriptRef& script : project.scripts()) {
    out += style.paint(Color::bold, "## " + printable(title_of(script).in(style.language))) + '\n';
    const std::vector<Command>& commands = script.script->commands;
    for (Line line = 0; line < commands.size(); ++line) {
      out += indent_bars(commands[line].indent());
      out += printable(wording.sentence(script, line));
      out += '\n';
    }
    out += '\n';
  }
  return out;
}

}  // namespace wolfev
