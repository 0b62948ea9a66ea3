#include "report/listing.hpp"

#include "report/location.hpp"
#include "report/wording/event_settings.hpp"
#include "report/wording/wording.hpp"

namespace wolfev {
namespace {

void list_script(std::string& out, const Project& project, const Wording& wording,
                 const ScriptRef& script, const Style& style) {
  out += style.paint(Color::bold, "## " + printable(title_of(script).in(style.language))) + '\n';
  for (const std::string& setting : event_settings(project, script, style.language)) {
    out += style.paint(Color::cyan, "> " + printable(setting)) + '\n';
  }
  const std::vector<Command>& commands = script.script->commands;
  for (Line line = 0; line < commands.size(); ++line) {
    out += indent_bars(commands[line].indent());
    out += printable(wording.sentence(script, line));
    out += '\n';
  }
  out += '\n';
}

}  // namespace

std::string render_listing(const Project& project, const Style& style, wording::Length length) {
  const Wording wording(project, style.language, length);
  std::string out;
  for (const EventFile& file : project.files) {
    if (project.files.size() > 1)
      out += style.paint(Color::blue, "# " + printable(file.path)) + "\n\n";
    for (const ScriptRef& script : scripts_of(file))
      list_script(out, project, wording, script, style);
  }
  return out;
}

}  // namespace wolfev
