#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analyzer/project_facts.hpp"

namespace wolfev {

/// A run of things of one kind, each of which has a number.
struct Things {
  enum class Kind : std::uint8_t {
    variable,  ///< by address; a self variable by the address that names its event
    field,     ///< see `fields`
    event,     ///< by `EventIndex`
    picture,
  };

  Kind kind = Kind::variable;
  std::int64_t first = 0;
  std::int64_t last = first;

  /// One field, every field of a type, or every field of a database.
  static Things fields(DatabaseKind database, std::optional<std::int32_t> type,
                       std::optional<std::size_t> field);
  static Things all(Kind kind);

  bool overlaps(const Things& other) const {
    return kind == other.kind && first <= other.last && other.first <= last;
  }
};

struct Reference {
  enum class Use : std::uint8_t {
    read,
    write,
    call,
    reserve,
    start_condition,
    database_text,
    read_in_save,
    write_in_save
  };

  Things things;
  Use use = Use::read;
  /// If not, it reaches one of `things` that only the running game knows.
  bool is_certain = true;
  /// Absent for text in a database.
  std::optional<ScriptRef> script;
  /// Absent for an event's settings.
  std::optional<Line> line;
};

/// Every use of a variable, database field, event or picture, in the order of the files.
std::vector<Reference> all_references(const ProjectFacts& facts);

}  // namespace wolfev
