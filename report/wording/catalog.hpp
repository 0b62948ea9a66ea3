#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>

#include "model/project.hpp"
#include "model/system_table.hpp"

namespace wolfev::wording {

/// Looks up a project's events and database entries. Names go in and come out as `one_line` gives
/// them, and each list is indexed when it is first searched.
class Catalog {
 public:
  /// One of a database's lists of names.
  struct List {
    enum class Of : std::uint8_t { types, records, fields };

    DatabaseKind database = DatabaseKind::system;
    Of of = Of::types;
    std::int32_t type = 0;

    static List records_of(SystemTable table) {
      return {DatabaseKind::system, Of::records, static_cast<std::int32_t>(table)};
    }
    auto operator<=>(const List&) const = default;
  };

  explicit Catalog(const Project& project) : project_(project) {}

  /// Without a database's names, nothing can be said to be missing from it.
  bool knows(DatabaseKind database) const;
  std::optional<std::string> name_in(const List& list, std::int32_t number) const;
  /// The first entry with that name.
  std::optional<std::int32_t> number_in(const List& list, const std::string& name) const;

  /// The file with the common events that a script can call, if any of them are known.
  const EventFile* callees_of(const ScriptRef& script) const;
  /// Whether no common event exists outside this file.
  bool is_complete(const EventFile& file) const;
  /// The last event with that name, which is the one that a call reaches.
  const CommonEvent* event_named(const EventFile& file, const std::string& name) const;

 private:
  using Index = std::unordered_map<std::string, std::int32_t>;

  const Project& project_;
  mutable std::map<List, Index> lists_;
  mutable std::unordered_map<const EventFile*, Index> events_;
};

const CommonEvent* common_event_numbered(const EventFile& file, std::int32_t id);
const MapEvent* map_event_numbered(const Map& map, std::int32_t id);

}  // namespace wolfev::wording
