#pragma once

#include <string>

#include "model/project.hpp"

namespace wolfev {

/// Words commands as the editor's list does, with the project's own names.
class Wording {
 public:
  Wording(const Project& project, Language language) : project_(project), language_(language) {}

  /// One line of UTF-8, without the bars that show its indent. Not yet safe for a terminal.
  std::string sentence(const ScriptRef& script, Line line) const;

 private:
  const Project& project_;
  Language language_;
};

/// What the editor puts in front of a line: a space and a bar for each level.
std::string indent_bars(int indent);

}  // namespace wolfev
