#pragma once

#include <optional>
#include <string>

#include "analyzer/references.hpp"

namespace wolfev {

struct NamedThing {
  Things things;
  Message name;
};

/// What the user means by `V3`, `common:48`, `udb:Items:Price`, `picture:100` or a bare name.
/// `owner` is the event of a self variable. Throws `Refusal` if that is nothing, or several things.
NamedThing find_thing(const ProjectFacts& facts, const std::string& text,
                      const std::optional<std::string>& owner, Language language);

}  // namespace wolfev
