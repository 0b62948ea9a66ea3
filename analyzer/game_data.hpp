#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analyzer/lazy.hpp"
#include "model/project.hpp"
#include "model/views/call.hpp"
#include "model/views/database_access.hpp"
#include "runtime/databases.hpp"
#include "runtime/events.hpp"
#include "runtime/version.hpp"

namespace wolfev {

const wolf::Version& version_of(Engine engine);

/// A type, record or field, with its name looked up if the engine would do that at the start.
struct BoundKey {
  Operand number;
  /// In UTF-8. It is still to be looked up unless `is_bound`.
  std::optional<std::string> name;
  bool is_bound = false;

  bool goes_by_name() const { return name && !is_bound; }
};

/// A project's events and databases as the runtime takes them, in UTF-8.
class GameData {
 public:
  explicit GameData(const Project& project);

  const wolf::Version& version() const { return *version_; }
  /// A map's number is its file's place in the project.
  const wolf::EventList& events() const { return events_; }
  const ScriptRef& script(wolf::EventIndex event) const { return scripts_[event]; }
  /// The script must be one of the project's.
  wolf::EventIndex index_of(const ScriptRef& script) const;
  std::span<const wolf::TableData> tables(DatabaseKind kind) const;
  /// As they are when the game starts. They refer to this object.
  wolf::Databases databases() const;

  /// The type, record and field of a database or XY array command.
  std::array<BoundKey, 3> bind(const DatabaseAccess& access, bool is_array,
                               Encoding encoding) const;

  /// Whether it takes the running game to tell what a call reaches.
  static bool is_dynamic(const CallTarget& target);
  /// What any other call reaches, if anything.
  std::optional<wolf::EventIndex> callee(const ScriptRef& caller, const CallTarget& target) const;

 private:
  std::string_view keep(std::string_view bytes, Encoding encoding) const {
    return storage_->keep_text(decode(bytes, encoding));
  }
  void add_events(const EventFile& file, std::int32_t map);
  wolf::TableData table(const Databases& all, DatabaseKind kind, std::int32_t number) const;

  const wolf::Version* version_;
  const Databases* databases_;
  std::unique_ptr<Storage> storage_ = std::make_unique<Storage>();
  wolf::EventList events_;
  std::vector<ScriptRef> scripts_;
  std::array<Lazy<std::vector<wolf::TableData>>, database_kinds.size()> tables_;
  /// Only names are looked up in it.
  mutable std::optional<wolf::Databases> names_;
};

}  // namespace wolfev
