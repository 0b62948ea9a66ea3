#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "model/command.hpp"
#include "model/database.hpp"
#include "model/views/database_access.hpp"
#include "model/views/operand.hpp"

// The commands that reach outside the running game. A `save` is a slot's number, or the address
// of a string variable that holds a file name.

namespace wolfev {

/// セーブ・ロード.
struct SaveOrLoad {
  enum class Action : std::int32_t { save, load };

  Action action = Action::save;
  Operand save;

  static SaveOrLoad of(const Command& command);
};

/// セーブデータの内容読込 and セーブデータに書き込み.
struct SaveAccess {
  bool reads = false;
  /// The variable to read into, or the value to write.
  Operand value;
  Operand save;
  /// The variable within the save.
  Operand saved;

  static SaveAccess of(const Command& command);
  /// Whether that argument of any command is a variable within a save, and so none of the running
  /// game.
  static bool names_saved(const Command& command, std::size_t argument);
};

/// CSV入出力.
struct DatabaseCsv {
  /// From the database to the file.
  bool saves = false;
  std::string_view file;
  DatabaseKind database = DatabaseKind::changeable;
  Selector type;
  Selector first_record;
  Operand record_count;
  /// Flags whose meaning in this command is not established.
  bool has_unknown_options = false;

  static DatabaseCsv of(const Command& command);
};

/// ダウンロード.
struct Download {
  std::string_view url;
  std::optional<std::string_view> file;
  /// The address of the string variable that receives the reply.
  std::optional<std::int32_t> reply;
  bool waits = false;
  /// Pro: shows the page in place of fetching it.
  bool opens_browser = false;
  /// Newer editors can add a third text, whose meaning is not established.
  bool has_unknown_text = false;

  static Download of(const Command& command);
};

}  // namespace wolfev
