#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/cost_profile.hpp"
#include "analyzer/invocation.hpp"
#include "model/project.hpp"

namespace wolfev::cpp {

/// How every file that is written begins, after its comment mark.
inline constexpr std::string_view banner = "Converted from WOLF RPG Editor events by wolfev.";

struct Conversion {
  /// With all that it can call. Without one, the whole project.
  std::optional<ScriptRef> event;
  /// Adds a `main` that does this.
  std::optional<Invocation> main;
  /// Keeps Sys108 and the command limit even if no event reads it.
  bool counts_commands = false;
};

struct SourceFile {
  /// Relative, with `/`.
  std::string name;
  std::string text;
};

/// One file that needs only the standard library.
std::string convert_to_file(const Project& project, const CostProfile& profile,
                            const Conversion& what);

/// The runtime's headers, the game in pieces, and a `CMakeLists.txt`.
std::vector<SourceFile> convert_to_folder(const Project& project, const CostProfile& profile,
                                          const Conversion& what);

/// Whether it is one of the files whose number and names depend on what `convert_to_folder` is
/// given, so that a later conversion can leave it behind.
bool is_optional_piece(const SourceFile& file);

}  // namespace wolfev::cpp
