#include "parser/text/database_export.hpp"

#include <algorithm>
#include <charconv>
#include <string>
#include <utility>

#include "parser/limits.hpp"
#include "parser/text/export_reader.hpp"

namespace wolfev::text {
namespace {

/// The table of one type. Every cell ends in a comma; strings are quoted and can span lines.
class CsvReader {
 public:
  CsvReader(ExportReader& in, Storage& storage) : in_(in), storage_(storage) {}

  /// Reads from the start marker, the current line, to the end marker.
  void read(DatabaseType& type) {
    LineReader& lines = in_.lines();
    bool past_heading = type.fields.empty();
    while (lines.next()) {
      if (lines.is("<<--CSV_END-->>")) return;
      rest_ = {lines.line().data(), lines.text().data() + lines.text().size()};
      if (std::exchange(past_heading, true)) {
        read_record(type);
      } else {
        while (rest_.starts_with('"')) string();
      }
      finish_line();
    }
    in_.fail(message("<<--CSV_END-->> is missing", "<<--CSV_END-->> がありません"));
  }

 private:
  bool take(std::string_view prefix) {
    if (!rest_.starts_with(prefix)) return false;
    rest_.remove_prefix(prefix.size());
    return true;
  }

  void expect(std::string_view symbol) {
    if (!take(symbol)) in_.fail(message("expected `{}`", "`{}` が必要です", symbol), rest_.data());
  }

  std::string_view replaced(std::string_view text, std::string_view from, std::string_view to) {
    if (text.find(from) == std::string_view::npos) return text;
    std::string result;
    for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
      result.append(text.substr(0, at)).append(to);
      text.remove_prefix(at + from.size());
    }
    return storage_.keep_text(result.append(text));
  }

  std::int32_t number() {
    std::int32_t value = 0;
    const auto [after, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (error != std::errc()) {
      in_.fail(message("expected a number that fits in 32 bits", "32 ビットに収まる数値が必要です"),
               rest_.data());
    }
    rest_.remove_prefix(static_cast<std::size_t>(after - rest_.data()));
    expect(",");
    return value;
  }

  std::string_view string() {
    expect("\"");
    const char* const start = rest_.data();
    // A quote in the text is doubled.
    do {
      rest_.remove_prefix(std::min(rest_.find('"'), rest_.size()));
    } while (take("\"\""));
    const std::string_view text(start, rest_.data());
    expect("\",");
    if (text.empty()) return text;
    in_.lines().require_utf8(text);
    const std::string_view line_end = in_.lines().line_end();
    return replaced(line_end == "\n" ? text : replaced(text, line_end, "\n"), "\"\"", "\"");
  }

  std::string_view name() {
    if (!take("<<!--DATANAME--!>>")) return {};
    const std::string_view text = rest_.substr(0, rest_.find(','));
    rest_.remove_prefix(text.size());
    expect(",");
    in_.lines().require_utf8(text);
    return replaced(text, "<<COMMA>>", ",");
  }

  void read_record(DatabaseType& type) {
    for (const FieldSlot slot : type.fields) {
      if (slot.is_string) {
        type.strings.push_back(string());
      } else {
        type.numbers.push_back(number());
      }
    }
    type.record_names.push_back(name());
    ++type.record_count;
  }

  void finish_line() {
    const std::size_t length = std::min(rest_.find(in_.lines().line_end().back()), rest_.size());
    if (rest_.substr(0, length).find_first_not_of(" \t\r") != std::string_view::npos) {
      in_.fail(message("a record has more cells than its type has fields",
                       "項目の数より多くのセルがあります"),
               rest_.data());
    }
    in_.lines().resume_at(rest_.data() + std::min(length + 1, rest_.size()));
  }

  ExportReader& in_;
  Storage& storage_;
  std::string_view rest_;
};

void read_type(ExportReader& in, Storage& storage, DatabaseType& type) {
  ExportReader::Count records;
  while (in.next()) {
    if (in.is("DATATYPE_#") && !type.add_field(in.number())) {
      in.fail(message("the field's slot is out of order", "項目の格納位置が正しくありません"));
    }
    if (in.read("ITEMNAME#", type.field_names) || in.read("DEFAULT_VAL_#", type.field_defaults) ||
        in.read("TYPENAME", type.name) || in.read("DATA_NUM", records) ||
        in.read("DATANAME_LOAD_TYPE", type.record_name_source) ||
        in.read("DATANAME_LOAD_NAME", type.record_name_type)) {
      continue;
    }
    if (in.is("TYPE_ID")) break;
    if (!in.lines().is("<<--CSV_START-->>")) continue;

    CsvReader(in, storage).read(type);
    // With no fields and no name of its own, a record is an empty line.
    if (type.fields.empty() && type.record_count == 0) {
      type.record_count =
          std::min(static_cast<std::size_t>(std::max(records.value, 0)), max_records);
    }
    in.verify(records, type.record_count, {"records", "データ"});
    return;
  }
  in.fail(message("the type above has no table of values", "直前のタイプにデータの表がありません"));
}

void require_kind(const ExportReader& in, std::string_view text, ExportKind kind) {
  if (export_kind(text) == kind) return;
  in.lines().require_utf8(text);
  in.fail(message("its first line is not the editor's header",
                  "1 行目がエディターの出力した見出しではありません"),
          text.data());
}

}  // namespace

Database read_database_export(std::string_view text, Storage& storage) {
  ExportReader in(text, storage);
  require_kind(in, text, ExportKind::database);
  Database database;
  ExportReader::Count count;
  while (in.next()) {
    if (in.is("TYPE_ID")) {
      read_type(in, storage, database.types.emplace_back());
    } else {
      in.read("TYPE_NUM", count);
    }
  }
  in.verify(count, database.types.size(), {"types", "タイプ"});
  if (database.types.empty()) in.fail(message("it holds no type", "タイプが 1 つもありません"));
  return database;
}

GameSettings read_settings_export(std::string_view text, Storage& storage) {
  ExportReader in(text, storage);
  require_kind(in, text, ExportKind::settings);
  GameSettings settings;
  while (in.next()) {
    in.read("TILE_SIZE", settings.tile_size);
    in.read("DISPLAY_SIZE_WIDTH", settings.screen_width);
    in.read("DISPLAY_SIZE_HEIGHT", settings.screen_height);
    if (in.read("GAME_FPS", settings.frames_per_second) && settings.frames_per_second <= 0) {
      in.fail(message("GAME_FPS must be above 0", "GAME_FPS は 1 以上でなければなりません"));
    }
  }
  return settings;
}

}  // namespace wolfev::text
