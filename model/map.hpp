#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "model/bit_field.hpp"
#include "model/comparison.hpp"
#include "model/route.hpp"
#include "model/script.hpp"
#include "model/variable.hpp"

namespace wolfev {

enum class PageTrigger : std::uint8_t {
  confirm_key,
  automatic,
  parallel,
  player_touch,
  event_touch
};

/// One of the tests that decide which page of a map event is active.
struct PageCondition {
  std::uint8_t flags = 0x20;
  std::int32_t variable = 1'000'000;
  std::int32_t value = 0;

  /// A page stores its own event's self variables as if they were event 0's.
  std::int32_t address() const {
    const std::optional<Variable> stored = Variable::at(variable);
    if (!stored || stored->bank != Bank::map_self || stored->group != 0) return variable;
    return Variable{Bank::own_map_self, 0, stored->index}.address();
  }
  bool in_use() const { return Flag<0>::of(flags); }
  Comparison comparison() const { return BitField<Comparison, 4, 4>::of(flags); }
  bool operator==(const PageCondition&) const = default;
};

struct PageGraphic {
  std::int32_t tile = -1;
  std::string_view file;
  std::uint8_t direction = 2;
  std::uint8_t pattern = 1;
  std::uint8_t opacity = 255;
  std::uint8_t blend_mode = 0;

  bool operator==(const PageGraphic&) const = default;
};

struct Page {
  PageGraphic graphic;
  PageTrigger trigger = PageTrigger::confirm_key;
  std::array<PageCondition, 4> conditions;
  Route route;
  Script script;
  /// Shadow, touch range x and y, and in newer files whether the direction is kept.
  std::vector<std::uint8_t> options;
};

struct MapEvent {
  /// IDs ascend but can have gaps.
  std::int32_t id = 0;
  std::string_view name;
  std::int32_t x = 0;
  std::int32_t y = 0;
  std::vector<Page> pages;
};

struct Map {
  std::int32_t tileset = 0;
  std::int32_t width = 0;
  std::int32_t height = 0;
  std::int32_t layers = 3;
  /// As a binary file stores them; a text export's tiles stay in its text.
  std::string_view tiles;
  std::vector<MapEvent> events;

  // Of unknown meaning.
  std::string_view unknown_title;
  std::int32_t unknown_before_layers = 3;
};

}  // namespace wolfev
