#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "model/command.hpp"
#include "model/encoding.hpp"
#include "model/storage.hpp"
#include "parser/text/line_reader.hpp"

// One line of event code: `[code][ints,strings]<indent>(1,2)("a","b")`, then a move route if any.

namespace wolfev::text {

class CommandParser {
 public:
  explicit CommandParser(Storage& storage);
  ~CommandParser();

  /// Parses the current line, or refuses it with the column and cause.
  Command parse(const LineReader& lines);
  std::optional<Command> try_parse(const LineReader& lines);

  struct State;

 private:
  std::unique_ptr<State> state_;
};

/// Whether the line has the look of a command, whole or damaged, rather than of prose.
bool resembles_command(std::string_view line);

/// Appends the line in UTF-8, without a line end. Text cannot hold a CR, so it is dropped.
void write_command(std::string& out, const Command& command, Encoding encoding);

}  // namespace wolfev::text
