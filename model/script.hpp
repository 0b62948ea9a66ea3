#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "model/command.hpp"

namespace wolfev {

/// A line number as the editor shows it: the command's index in its script.
using Line = std::size_t;

/// The commands of one common event or map page.
struct Script {
  std::vector<Command> commands;
  /// For text input, the line of the file that each command stands on, from 1. Otherwise empty.
  std::vector<std::uint32_t> file_lines;
  /// A bare block of event code: part of some event, whose closing blank it may lack.
  bool fragment = false;

  /// The lines that the engine can run or find. It takes an event's last line for the closing
  /// blank whatever its code; a fragment runs as if that blank followed.
  std::span<const Command> body() const {
    if (commands.empty()) return {};
    const Command& last = commands.back();
    const bool closed = !fragment || (last.code() == Code::blank && last.indent() == 0);
    return std::span(commands).first(commands.size() - (closed ? 1 : 0));
  }
};

}  // namespace wolfev
