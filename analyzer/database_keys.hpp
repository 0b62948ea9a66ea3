#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string_view>
#include <unordered_set>

#include "analyzer/script_facts.hpp"
#include "model/views/database_access.hpp"

namespace wolfev {

/// What a database command names, as far as that is fixed when the game starts.
struct DatabasePlace {
  enum class Key : std::uint8_t { type, record, field };

  DatabaseKind database = DatabaseKind::changeable;
  /// Null if the type is a variable, is missing, or the database was not given.
  const DatabaseType* table = nullptr;
  std::int32_t type = 0;
  std::optional<std::size_t> field;
  /// The first key that the database does not have.
  std::optional<Key> missing;

  std::optional<bool> holds_string() const {
    return field && *field < table->fields.size() ? std::optional(table->fields[*field].is_string)
                                                  : std::nullopt;
  }
};

/// Looks keys up in the files' own bytes, so that nothing need be decoded.
class DatabaseKeys {
 public:
  explicit DatabaseKeys(const Project& project) : project_(project) {}

  DatabasePlace find(const DatabaseAccess& access) const;
  /// 0 for a command that is no reset, or whose type is not known.
  std::size_t cells_reset_by(const DatabaseAccess& access) const;

 private:
  bool lacks_record(const DatabaseAccess& access, const DatabasePlace& place) const;

  const Project& project_;
  mutable std::map<const DatabaseType*, std::unordered_set<std::string_view>> record_names_;
};

/// Calls `visit` for each database command, and for each cell that another command names, which
/// is given as the database command that would do the same.
void each_database_use(const ScriptFacts& script,
                       const std::function<void(Line, const DatabaseAccess&)>& visit);

}  // namespace wolfev
