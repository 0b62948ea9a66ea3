#include "parser/text/event_export.hpp"

#include <utility>
#include <vector>

#include "parser/text/event_code.hpp"
#include "parser/text/export_reader.hpp"

namespace wolfev::text {
namespace {

/// Pairs each event or page with exactly one block of commands, which the writer relies on.
class Sections {
 public:
  explicit Sections(ExportReader& in) : in_(in) {}

  void start_script() {
    require_block();
    ++scripts_;
  }

  bool read(Script& script) {
    if (sections_.size() == scripts_ && in_.lines().is(block_start)) {
      in_.fail(message("an event has a second block of commands",
                       "1 つのイベントにコマンド列が 2 つあります"));
    }
    return in_.read_commands(script, sections_);
  }

  EventFile finish() && {
    require_block();
    const LineReader& lines = in_.lines();
    return {.format = EventFormat::text_export,
            .layout = TextLayout{lines.text(), lines.line_end(), std::move(sections_)}};
  }

 private:
  void require_block() const {
    if (sections_.size() == scripts_) return;
    in_.fail(message("the event above has no block of commands",
                     "直前のイベントにコマンド列がありません"));
  }

  ExportReader& in_;
  std::vector<TextSection> sections_;
  std::size_t scripts_ = 0;
};

/// Commands above the first event would be lost.
void refuse_if_stray_block(ExportReader& in, std::string_view missing_key) {
  if (!in.lines().is(block_start)) return;
  in.fail(message("{} is missing above these commands", "このコマンド列の前に {} がありません",
                  missing_key));
}

bool read_parameter_key(ExportReader& in, Parameters& parameters) {
  return in.read("VALINPUT_NAME_#", parameters.names) || in.read("LOADTYPE#", parameters.modes) ||
         in.read("CHOICE_STR_#_#", parameters.option_labels) ||
         in.read("CHOICE_VAL_#_#", parameters.option_values) ||
         in.read("DEFAULT_VAL_#", parameters.defaults) ||
         in.read("VALINPUT_NUM", parameters.number_count) ||
         in.read("STRINPUT_NUM", parameters.string_count);
}

bool read_common_event_key(ExportReader& in, CommonEvent& event) {
  if (in.is("CSELF_NAME_#")) {
    event.self_names.resize(CommonEvent::self_variable_count);
    event.self_names[in.index(CommonEvent::self_variable_count)] = in.text();
    return true;
  }
  return read_parameter_key(in, event.parameters) || in.read("COMMON_NAME", event.name) ||
         in.read("MEMO", event.memo) || in.read("COMMAND_COLOR", event.color) ||
         in.read("TRIGGER", event.condition.flags) ||
         in.read("TRIGGER_TARGET", event.condition.variable) ||
         in.read("TRIGGER_VAL", event.condition.value) ||
         in.read("RETURN_VAL_NAME", event.result.name) ||
         in.read("RETURN_VAL_TARGET", event.result.self_variable);
}

bool read_graphic_key(ExportReader& in, PageGraphic& graphic) {
  return in.read("EVENT_TILE_ID", graphic.tile) || in.read("GRAPHIC_FILENAME", graphic.file) ||
         in.read("EVENT_DIRECTION", graphic.direction) ||
         in.read("EVENT_PATTERN", graphic.pattern) || in.read("EVENT_OPACITY", graphic.opacity) ||
         in.read("EVENT_BLENDTYPE", graphic.blend_mode);
}

bool read_movement_key(ExportReader& in, Movement& movement) {
  return in.read("ANIME_SPEED", movement.animation_speed) ||
         in.read("MOVE_SPEED", movement.speed) || in.read("MOVE_FREQUENCY", movement.frequency) ||
         in.read("MOVE_TYPE", movement.type) ||
         in.read("CHARA_OPTION_FLAG", movement.character_options);
}

bool read_condition_key(ExportReader& in, Page& page) {
  const auto read = [&](std::string_view key, auto PageCondition::* member) {
    return in.is(key) && in.read(key, page.conditions[in.index(page.conditions.size())].*member);
  };
  return read("EVENT_CONDITION_#_USE", &PageCondition::flags) ||
         read("EVENT_CONDITION_TARGET_#", &PageCondition::variable) ||
         read("EVENT_CONDITION_VALUE_#", &PageCondition::value);
}

class MapReader {
 public:
  MapReader(std::string_view text, Storage& storage) : storage_(storage), in_(text, storage) {}

  EventFile read() && {
    while (in_.next()) read_line();
    finish_event();
    if (!event_count_.digits && map_.events.empty() && exists_ != 0) {
      in_.fail(message("the list of events is missing", "イベントの一覧がありません"));
    }
    in_.verify(event_count_, map_.events.size(), {"events", "イベント"});
    EventFile file = std::move(sections_).finish();
    file.map = std::move(map_);
    return file;
  }

 private:
  struct Step {
    std::uint8_t code = 0;
    std::vector<std::int32_t> ints;
  };

  void read_line() {
    if (in_.is("EVENT_ID")) {
      finish_event();
      map_.events.push_back({.id = in_.number()});
    } else if (map_.events.empty()) {
      read_map_key();
    } else {
      read_event_key(map_.events.back());
    }
  }

  bool read_map_key() {
    refuse_if_stray_block(in_, "EVENT_ID");
    if (in_.lines().is("[--MAP_START--]")) return in_.lines().skip_to("[--MAP_END--]");
    return in_.read("MAPDATA_EXIST", exists_) || in_.read("TILESET_ID", map_.tileset) ||
           in_.read("MAP_WIDTH", map_.width) || in_.read("MAP_HEIGHT", map_.height) ||
           in_.read("MAPLAYER", map_.layers) || in_.read("EVENT_NUM", event_count_);
  }

  bool read_event_key(MapEvent& event) {
    // EVENT_PAGE is the page count in an event's header, and the index at the top of each page.
    if (in_.is("EVENT_PAGE") && std::cmp_equal(in_.number(), event.pages.size())) {
      finish_page();
      sections_.start_script();
      event.pages.emplace_back();
      return true;
    }
    if (!event.pages.empty()) return read_page_key(event.pages.back());
    refuse_if_stray_block(in_, "EVENT_PAGE=0");
    return in_.read("EVENT_NAME", event.name) || in_.read("EVENT_X", event.x) ||
           in_.read("EVENT_Y", event.y) || in_.read("EVENT_PAGE_NUM", page_count_);
  }

  bool read_page_key(Page& page) {
    if (in_.is("ROUTE_COMMAND_CODE"))
      return in_.read("ROUTE_COMMAND_CODE", steps_.emplace_back().code);
    return read_graphic_key(in_, page.graphic) || read_condition_key(in_, page) ||
           read_movement_key(in_, page.route.movement) ||
           in_.read("EVENT_TRIGGER_TYPE", page.trigger) ||
           in_.read("ROUTE_OPTION_FLAG", page.route.options) ||
           in_.read("OPTION_VAL_#", page.options) ||
           (!steps_.empty() && in_.read("VAL_#", steps_.back().ints)) ||
           sections_.read(page.script);
  }

  void finish_page() {
    if (steps_.empty()) return;
    const std::span<RouteStep> kept = storage_.allocate<RouteStep>(steps_.size());
    for (std::size_t i = 0; i < kept.size(); ++i) {
      kept[i] = {steps_[i].code, storage_.keep_all(steps_[i].ints)};
    }
    map_.events.back().pages.back().route.steps = kept;
    steps_.clear();
  }

  void finish_event() {
    if (map_.events.empty()) return;
    finish_page();
    const std::size_t pages = map_.events.back().pages.size();
    in_.verify(std::exchange(page_count_, {}), pages, {"pages", "ページ"});
    if (pages == 0)
      in_.fail(message("the event above has no page", "直前のイベントにページがありません"));
  }

  Storage& storage_;
  ExportReader in_;
  Sections sections_{in_};
  Map map_;
  std::int32_t exists_ = 1;
  ExportReader::Count event_count_;
  ExportReader::Count page_count_;
  std::vector<Step> steps_;
};

}  // namespace

EventFile read_common_event_export(std::string_view text, Storage& storage) {
  ExportReader in(text, storage);
  Sections sections(in);
  std::vector<CommonEvent> events;
  ExportReader::Count count;
  while (in.next()) {
    if (in.is("COMMON_ID")) {
      sections.start_script();
      events.push_back({.id = in.number()});
    } else if (events.empty()) {
      refuse_if_stray_block(in, "COMMON_ID");
      in.read("COMMON_EVENT_NUM", count);
    } else if (!read_common_event_key(in, events.back())) {
      sections.read(events.back().script);
    }
  }
  in.verify(count, events.size(), {"common events", "コモンイベント"});
  if (events.empty()) in.fail(message("it holds no event", "イベントが 1 つもありません"));
  EventFile file = std::move(sections).finish();
  file.common_events = std::move(events);
  return file;
}

EventFile read_map_export(std::string_view text, Storage& storage) {
  return MapReader(text, storage).read();
}

}  // namespace wolfev::text
