#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "runtime/address.hpp"
#include "runtime/calculation.hpp"
#include "runtime/table.hpp"
#include "runtime/text.hpp"
#include "runtime/version.hpp"

namespace wolf {

/// A type, record or field, by number or by name.
struct Key {
  Number number = 0;
  std::optional<std::string_view> name{};

  Key(Number its_number) : number(its_number) {}
  Key(Int its_number) : number(its_number) {}
};

inline Key named(std::string_view name) {
  Key key(0);
  key.name = name;
  return key;
}

/// What a database command (DB操作) selects.
struct Selection {
  DatabaseKind database;
  Key type;
  Key record = 0;
  Key field = 0;
};

/// The three databases, with the engine's rules for reaching into them.
class Databases {
 public:
  explicit Databases(const Version& version) : version_(version) {}

  /// Adds the database's next type.
  void add(DatabaseKind database, const TableData& data) { tables(database).emplace_back(data); }

  std::vector<Table>& tables(DatabaseKind database) {
    return tables_[static_cast<std::size_t>(database)];
  }

  /// Nothing if there is no such type.
  Table* find(DatabaseKind database, const Key& type) {
    if (database > DatabaseKind::user) return nullptr;
    std::vector<Table>& all = tables(database);
    const auto index = static_cast<std::size_t>(type.number);
    if (!type.name) return index < all.size() ? &all[index] : nullptr;
    const auto found = std::ranges::find(all, *type.name, [](Table& t) { return t.data().name; });
    return found == all.end() ? nullptr : &*found;
  }

  Table& table(DatabaseKind database, const Key& type) {
    if (Table* found = find(database, type)) return *found;
    missing({"type", "タイプ"}, type);
  }

  /// Whether records are looked up by the names that they have now.
  bool has_live_names(DatabaseKind database, const Table& table) const {
    return version_.has_3_50_features && database == DatabaseKind::changeable &&
           table.data().named_by_first_text;
  }

  /// Looks the names up, and carries numbers that are too large.
  Cell cell(const Selection& where) {
    constexpr Number fields_per_record = 100;
    constexpr Number records_per_type = 10'000;
    Cell at{where.database, type_number(where), record_number(where), field_number(where)};
    if (at.field >= fields_per_record && at.record >= 0) {
      at.record = slow::add(at.record, at.field / fields_per_record);
      at.field %= fields_per_record;
    }
    if (at.record >= records_per_type && version_.records_carry) {
      at.type += at.record / records_per_type;
      at.record %= records_per_type;
    }
    return at;
  }

  const Field& field(const Cell& at) {
    const Table& in = table(at.database, at.type);
    if (at.record < 0) missing({"record", "データ"}, at.record);
    if (static_cast<std::size_t>(at.field) >= in.fields()) missing({"field", "項目"}, at.field);
    return in.data().fields[static_cast<std::size_t>(at.field)];
  }

  Int read(const Cell& at) {
    if (!field(at).is_text) touch(at);
    return peek(at);
  }

  /// A read on the fast path, which never adds records.
  Int peek(const Cell& at) {
    const Field& what = field(at);
    if (what.is_text) {
      allow_conversion();
      return leading_number(read_text(at).value, version_);
    }
    Table& in = table(at.database, at.type);
    return row(at) < in.records() ? in.number(row(at), column(at)) : Int(what.initial);
  }

  Table::Text read_text(const Cell& at) {
    if (!field(at).is_text) {
      allow_conversion();
      return {join(read(at))};
    }
    touch(at);
    Table& in = table(at.database, at.type);
    if (row(at) < in.records()) return in.text(row(at), column(at));
    if (at.database != DatabaseKind::changeable) missing({"record", "データ"}, at.record);
    return {};
  }

  /// Of a cell that exists and holds text; otherwise 0.
  std::size_t text_size(const Cell& at) {
    Table& in = table(at.database, at.type);
    return field(at).is_text && row(at) < in.records() ? in.text(row(at), column(at)).value.size()
                                                       : 0;
  }

  void write(const Cell& at, Assignment assignment, Number value) {
    if (field(at).is_text) {
      allow_conversion();
      write_text(at, assignment, join(value));
      return;
    }
    Int& number = with_record(at).number(row(at), column(at));
    number = assign_in_database(number, assignment, value);
  }

  void write_text(const Cell& at, Assignment assignment, std::string_view value) {
    if (!field(at).is_text) {
      allow_conversion();
      write(at, assignment, leading_number(value, version_));
      return;
    }
    Table::Text& text = with_record(at).text(row(at), column(at));
    if (assignment != Assignment::add) text = {};
    append(text.value, value);
  }

  /// The target of a variable operation on the fast path. Game.exe 2.10 keeps a pointer to the
  /// cell, so once the type has grown the operation no longer reaches it.
  Int& bound_cell(const Cell& at) {
    Table& in = table(at.database, at.type);
    return in.has_grown() && version_.reads_grow_tables ? lost_ : in.number(row(at), column(at));
  }

  // Each of these gives the number of cells that it has reset.

  std::size_t reset_record(const Selection& where) {
    const Cell at{where.database, type_number(where), record_number(where)};
    Table& in = table(at.database, at.type);
    if (at.record < 0) missing({"record", "データ"}, at.record);
    if (row(at) < in.records()) in.reset(row(at));
    return in.fields();
  }

  std::size_t reset_type(const Selection& where) {
    Table& in = table(where.database, where.type);
    in.reset();
    return in.records() * in.fields();
  }

  Int record_count(const Selection& where) {
    return static_cast<Number>(table(where.database, where.type).records());
  }

  Int field_count(const Selection& where) {
    return static_cast<Number>(table(where.database, where.type).fields());
  }

  Number type_number(const Selection& where) {
    return static_cast<Number>(&table(where.database, where.type) - tables(where.database).data());
  }

  // For a missing name, the forms that ask for a number give -1 from 3.556.

  Int find_type(const Selection& where) {
    if (version_.has_3_50_features && find(where.database, where.type) == nullptr) return -1;
    return type_number(where);
  }
  Int find_record(const Selection& where) {
    return record_number(where, version_.has_3_50_features);
  }
  Int find_field(const Selection& where) { return field_number(where, version_.has_3_50_features); }

  std::string type_name(const Selection& where) {
    return std::string(table(where.database, where.type).data().name);
  }

  std::string record_name(const Selection& where) {
    const Table& in = table(where.database, where.type);
    if (where.record.number < 0) missing({"record", "データ"}, where.record);
    const bool live = where.database == DatabaseKind::changeable && in.data().named_by_first_text;
    return std::string(in.record_name(static_cast<std::size_t>(where.record.number), live));
  }

  std::string field_name(const Selection& where) {
    return std::string(field({where.database, type_number(where), 0, where.field.number}).name);
  }

  void allow_conversion() const {
    if (version_.has_3_50_features) return;
    error("a database command mixes a number and a string",
          "DB操作で、数値と文字列が食い違っています");
  }

 private:
  static std::size_t row(const Cell& at) { return static_cast<std::size_t>(at.record); }
  static std::size_t column(const Cell& at) { return static_cast<std::size_t>(at.field); }

  [[noreturn]] static void missing(const Words& what, const Key& key) {
    if (key.name) {
      error("the database has no {} named \"{}\"", "DBに{}名「{}」がありません", what, *key.name);
    }
    error("the database has no {} {}", "DBに{}番号 {} がありません", what, key.number);
  }

  Number record_number(const Selection& where, bool may_miss = false) {
    if (!where.record.name) return where.record.number;
    const Table& in = table(where.database, where.type);
    const auto found = in.find_record(*where.record.name, has_live_names(where.database, in));
    if (!found && !may_miss) missing({"record", "データ"}, where.record);
    return found ? static_cast<Number>(*found) : -1;
  }

  Number field_number(const Selection& where, bool may_miss = false) {
    if (!where.field.name) return where.field.number;
    const auto found = table(where.database, where.type).find_field(*where.field.name);
    if (!found && !may_miss) missing({"field", "項目"}, where.field);
    return found ? static_cast<Number>(*found) : -1;
  }

  /// What some engines do when they read: add the record if it is missing.
  void touch(const Cell& at) {
    if (version_.reads_grow_tables && at.database == DatabaseKind::changeable) with_record(at);
  }

  Table& with_record(const Cell& at) {
    constexpr std::uint64_t most_added_cells = 10'000'000;
    Table& in = table(at.database, at.type);
    if (at.record < 0) missing({"record", "データ"}, at.record);
    if (row(at) < in.records()) return in;
    if (row(at) >= in.most_records()) {
      added_cells_ += std::uint64_t{row(at) + 1 - in.most_records()} * (in.fields() + 1);
      if (added_cells_ > most_added_cells) {
        give_up("the databases have grown by over ten million values",
                "DBの値が 1000 万個を超えて増えました");
      }
    }
    in.grow_to(row(at) + 1);
    return in;
  }

  Version version_;
  std::array<std::vector<Table>, 3> tables_;
  std::uint64_t added_cells_ = 0;
  Int lost_;
};

}  // namespace wolf
