#pragma once

#include <cstdint>
#include <string_view>

#include "model/new_command.hpp"
#include "model/views/operand.hpp"

namespace wolfev {

enum class StringSource : std::uint8_t { literal, variable, indirect, keyboard };

enum class StringOperation : std::uint8_t {
  set,
  append,
  copy_line,
  cut_line,
  cut_character,
  read_file,
  write_file,
  list_folder,
  remove_all,
  replace,
  keep_before,
  keep_after,
  // The second set, from 3.x. Only `hidden_command` is established; the others are likely readings.
  cut_last_character = 16,
  strip_codes,
  hidden_command,
  cut_before,
  regex_replace,
  regex_extract,
};

/// 文字列操作.
struct SetString {
  Operand target;
  StringOperation operation = StringOperation::set;
  StringSource source = StringSource::literal;
  /// The source's address, or the longest keyboard entry in bytes.
  std::int32_t source_value = 0;
  std::string_view text;
  std::string_view replacement;
  bool entry_cancellable = false;
  bool entry_starts_filled = false;
  /// For files: the encoding to read, or 1 to write a BOM.
  std::int32_t file_option = 0;

  static SetString of(const Command& command);
  Command encode(Storage& storage) const;
};

}  // namespace wolfev
