#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "analyzer/cost.hpp"
#include "model/event_file.hpp"

// What the JSON reports share.

namespace wolfev {

using Json = nlohmann::ordered_json;

/// For the items of a long list. An object that grows copies all that it holds, so this one has
/// room.
inline Json new_object() {
  constexpr std::size_t room = 20;
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(room);
  return object;
}

/// Writes `{"key": [...]}` with an item a line, so that a long report never stands whole as a tree.
class JsonList {
 public:
  explicit JsonList(std::string_view key) : out_("{\"" + std::string(key) + "\": [") {}

  void add(const Json& item) {
    out_ += out_.ends_with('[') ? "\n  " : ",\n  ";
    out_ += text_of(item);
  }

  /// Ends this list, and starts another beside it.
  void start(std::string_view key) {
    close();
    out_.append(", \"").append(key).append("\": [");
  }

  /// `rest` has the object's other keys.
  std::string finish(const Json& rest = Json::object()) && {
    close();
    return std::move(
        out_.append(rest.empty() ? "" : ", ").append(text_of(rest).substr(1)).append("\n"));
  }

  static std::string text_of(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
  }

 private:
  void close() { out_ += out_.ends_with('[') ? "]" : "\n]"; }

  std::string out_;
};

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

/// To a hundredth, which is finer than any figure was measured.
inline Json json_of(Cost cost) {
  return std::round(cost.units * 100) / 100;
}

/// The keys `file`, `event`, `event_name` and `page`.
inline void add_place(Json& object, const ScriptRef& script) {
  object["file"] = script.file->path;
  object["event"] = script.event_id();
  object["event_name"] = script.event_name();
  object["page"] = or_null(script.page);
}

/// Text input also gets `file_line`.
inline void add_file_line(Json& object, const ScriptRef& script, Line line) {
  if (const std::optional<std::size_t> file_line = script.file_line(line)) {
    object["file_line"] = *file_line;
  }
}

}  // namespace wolfev
