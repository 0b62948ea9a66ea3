#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "model/common_event.hpp"
#include "model/encoding.hpp"
#include "model/engine.hpp"
#include "model/map.hpp"
#include "model/message.hpp"

namespace wolfev {

enum class EventFormat : std::uint8_t {
  common_event_dat,  ///< `CommonEvent.dat`
  common_export,     ///< `.common`
  map,               ///< `.mps`
  text_export,       ///< `.Auto.txt` of common events or a map
  event_code,        ///< blocks of `WoditorEvCOMMAND` text
};

/// What a binary file's header says about its body.
struct BinaryLayout {
  std::string_view header;
  bool compressed = false;
  /// From 3.50: every command ends with an extension, and a map states its layer count.
  bool extended = false;
  std::uint8_t last_byte = 0;
};

/// Where one script stands in a text file. Each view lies within `TextLayout::source`.
struct TextSection {
  /// The digits of `COMMAND_NUM`, if it is there.
  std::optional<std::string_view> count;
  /// From the first command to the end of the last one's line.
  std::string_view code;
  /// The editor's readable lines, if they are there.
  std::optional<std::string_view> listing;
};

/// A text file is written by putting its scripts back into the text that they came from.
struct TextLayout {
  std::string_view source;
  std::string_view line_end;
  std::vector<TextSection> sections;
};

/// A file that holds events, with all that is needed to write it again.
struct EventFile {
  /// As the user would recognize it, in UTF-8.
  std::string path;
  EventFormat format = EventFormat::event_code;
  std::variant<TextLayout, BinaryLayout> layout;
  /// Of every string in the events.
  Encoding encoding = Encoding::utf8;
  Engine engine = newest_engine;
  std::vector<CommonEvent> common_events;
  std::optional<Map> map;
};

/// A script together with the event and file that it belongs to.
struct ScriptRef {
  const EventFile* file = nullptr;
  const Script* script = nullptr;
  /// Exactly one of the two events is set.
  const CommonEvent* common_event = nullptr;
  const MapEvent* map_event = nullptr;
  /// From 1, for a map event.
  std::optional<std::size_t> page;

  std::int32_t event_id() const {
    return common_event != nullptr ? common_event->id : map_event->id;
  }
  /// In UTF-8.
  std::string event_name() const;
  std::optional<std::size_t> file_line(Line line) const;
};

/// `Common 126 "Draw menu"`, `Event 3 "Guard", page 2`, or `Block 0` for bare event code.
Message title_of(const ScriptRef& script);

/// Every common event or map page, in file order.
std::vector<ScriptRef> scripts_of(const EventFile& file);

}  // namespace wolfev
