#pragma once

#include <optional>
#include <vector>

#include "model/diagnostic.hpp"
#include "model/project.hpp"
#include "parser/game_folder.hpp"

namespace wolfev {

/// Reads a project's files. One that cannot be read is added to `problems` and left out, and the
/// others are still read; the project then does not count as whole.
Project read_project(const ProjectFiles& files, Encoding text_encoding,
                     std::vector<Diagnostic>& problems);

}  // namespace wolfev
