#include "interpreter/cell_changes.hpp"

#include <algorithm>

namespace wolfev {
namespace {

Value value_in(wolf::Table& table, std::size_t record, std::size_t field) {
  const wolf::Field& what = table.data().fields[field];
  if (record >= table.records()) return what.is_text ? Value("") : Value(what.initial);
  return what.is_text ? Value(table.text(record, field).value)
                      : Value(table.number(record, field).value);
}

void compare(wolf::Cell cell, wolf::Table& before, wolf::Table& after, bool has_live_names,
             CellChanges& changes) {
  for (std::size_t record = 0; record < std::max(before.records(), after.records()); ++record) {
    for (std::size_t field = 0; field < after.fields(); ++field) {
      Value old = value_in(before, record, field);
      Value now = value_in(after, record, field);
      if (old == now) continue;
      if (changes.listed.size() == CellChanges::most_listed) {
        ++changes.left_out;
        continue;
      }
      cell.record = static_cast<wolf::Number>(record);
      cell.field = static_cast<wolf::Number>(field);
      changes.listed.push_back(
          {cell,
           {std::string(after.data().name), std::string(after.record_name(record, has_live_names)),
            std::string(after.data().fields[field].name)},
           std::move(old),
           std::move(now)});
    }
  }
}

}  // namespace

CellChanges changes_between(wolf::Databases& before, wolf::Databases& after) {
  CellChanges changes;
  for (const DatabaseKind kind : database_kinds) {
    std::vector<wolf::Table>& tables = after.tables(kind);
    for (std::size_t type = 0; type < tables.size(); ++type) {
      compare({kind, static_cast<wolf::Number>(type)}, before.tables(kind)[type], tables[type],
              after.has_live_names(kind, tables[type]), changes);
    }
  }
  for (const wolf::Table& table : after.tables(DatabaseKind::changeable))
    changes.record_counts.push_back(table.records());
  return changes;
}

}  // namespace wolfev
