#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/diagnostic.hpp"
#include "model/project.hpp"

namespace wolfev {

/// What every job reads.
struct Input {
  /// In UTF-8; `-` is standard input.
  std::vector<std::string> paths;
  Encoding text_encoding = Encoding::utf8;
  /// In place of the engine that the files suggest.
  std::optional<Engine> engine;
  /// A snippet or lone file is the entire program.
  bool whole = false;
  /// Text that is in no file. It is read in place of the one path, which only names it.
  std::optional<std::string> pasted;
};

struct Loaded {
  std::vector<Project> projects;
  /// The files that could not be read.
  std::vector<Diagnostic> problems;
};

Loaded load(const Input& input);

}  // namespace wolfev
