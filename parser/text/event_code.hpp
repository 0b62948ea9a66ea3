#pragma once

#include <span>
#include <string>
#include <string_view>

#include "model/event_file.hpp"
#include "model/storage.hpp"
#include "parser/text/command_line.hpp"
#include "parser/text/line_reader.hpp"

// Blocks of event code, as the editor copies and pastes them.

namespace wolfev::text {

inline constexpr std::string_view block_start = "WoditorEvCOMMAND_START";
inline constexpr std::string_view block_end = "WoditorEvCOMMAND_END";

/// Whether any line is a start marker or starts like a command.
bool mentions_event_code(std::string_view text);

/// Finds every block in a text, with or without markers, and makes them fragments 0, 1, 2…
EventFile read_event_code(std::string_view text, Storage& storage);

/// Reads from a start marker, the current line, to its end marker. Returns the text between.
std::string_view read_marked_block(LineReader& lines, CommandParser& parser, Script& script);

/// Appends a block with its markers, in UTF-8.
void write_block(std::string& out, std::span<const Command> commands, Encoding encoding,
                 std::string_view line_end = "\n");

/// Writes a text file, an export too: its own text, with each block's commands from the model.
std::string write_text_file(const EventFile& file);

}  // namespace wolfev::text
