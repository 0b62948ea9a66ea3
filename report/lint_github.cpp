#include "report/lint_report.hpp"

namespace wolfev {
namespace {

/// `printable` has already replaced the line ends that would start another command.
std::string escaped(std::string_view text, std::string_view special) {
  std::string safe;
  for (const char c : printable(text)) {
    safe += special.find(c) == std::string_view::npos ? std::string(1, c)
                                                      : fmt::format("%{:02X}", int{c});
  }
  return safe;
}

}  // namespace

std::string lint_github(const LintReport& report, Language language) {
  std::string out;
  for (const Finding& finding : report.findings) {
    if (!report.shows(finding)) continue;
    const std::optional<std::size_t> line = finding.script.file_line(finding.line);
    out += fmt::format("::{} file={}{},title={}::{}\n",
                       finding.level == Level::note ? "notice" : name_of(finding.level),
                       escaped(finding.script.file->path, "%:,"),
                       line ? fmt::format(",line={}", *line) : "", finding.rule,
                       escaped(paragraph_of(finding).in(language), "%"));
  }
  return out;
}

}  // namespace wolfev
