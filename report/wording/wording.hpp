#pragma once

#include <string>
#include <unordered_map>

#include "model/message.hpp"
#include "model/project.hpp"
#include "report/wording/catalog.hpp"
#include "report/wording/text.hpp"

namespace wolfev {

/// Words commands as the editor's list does, with the project's own names. It costs nothing to
/// make, and indexes only what it is asked about.
class Wording {
 public:
  Wording(const Project& project, Language language,
          wording::Length length = wording::Length::as_in_editor)
      : catalog_(project), language_(language), length_(length) {}

  /// One line of UTF-8, without the bars that show its indent. Not yet safe for a terminal.
  std::string sentence(const ScriptRef& script, Line line) const;

 private:
  /// The condition or choice that an arm belongs to, or null.
  const Command* opener_of(const Command& arm, const Script& script) const;

  wording::Catalog catalog_;
  Language language_;
  wording::Length length_;
  mutable std::unordered_map<const Command*, const Command*> openers_;
};

/// What the editor puts in front of a line: a space and a bar for each level.
std::string indent_bars(int indent);

}  // namespace wolfev
