#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "cli/program.hpp"

namespace wolfev::cli {

/// `run`, for a program that was started from the desktop. It lints what was dropped on it, or
/// after a double click the game in its `folder`, and ends by asking for the Enter key.
Transcript run_in_window(std::span<const std::string> words, const std::filesystem::path& folder,
                         const Console& console);

}  // namespace wolfev::cli
