#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "model/bit_field.hpp"
#include "model/comparison.hpp"
#include "model/script.hpp"

namespace wolfev {

enum class Trigger : std::uint8_t { called, automatic, parallel, always_parallel };

/// When a common event starts by itself.
struct RunCondition {
  std::uint8_t flags = 0x20;
  std::int32_t variable = 2'000'000;
  std::int32_t value = 0;

  static RunCondition always() {
    RunCondition condition;
    condition.flags |= static_cast<std::uint8_t>(Trigger::always_parallel);
    return condition;
  }

  Trigger trigger() const { return BitField<Trigger, 0, 4>::of(flags); }
  Comparison comparison() const { return BitField<Comparison, 4, 4>::of(flags); }
  bool operator==(const RunCondition&) const = default;
};

/// How the editor's call dialog asks for an argument.
enum class InputMode : std::uint8_t { plain, database_record, choice, named_database_record };

/// A common event's arguments. The lists are indexed by the self variable that receives the
/// argument; each keeps its stored length, and may hold stale entries.
struct Parameters {
  std::uint8_t number_count = 0;
  std::uint8_t string_count = 0;
  std::vector<std::string_view> names;
  std::vector<InputMode> modes;
  std::vector<std::vector<std::string_view>> option_labels;
  std::vector<std::vector<std::int32_t>> option_values;
  std::vector<std::int32_t> defaults;

  bool operator==(const Parameters&) const = default;
};

struct EventResult {
  /// Editors before 2.00 have no results, and their files no room for one.
  bool stored = true;
  std::string_view name;
  /// The index of the self variable that is returned, or -1.
  std::int32_t self_variable = -1;

  bool operator==(const EventResult&) const = default;
};

struct CommonEvent {
  static constexpr std::size_t self_variable_count = 100;

  std::int32_t id = 0;
  std::string_view name;
  std::string_view memo;
  std::int32_t color = 0;
  RunCondition condition;
  Parameters parameters;
  EventResult result;
  /// Empty, or one name for each self variable.
  std::vector<std::string_view> self_names;
  Script script;

  // Strings of unknown meaning, empty in every real file.
  std::string_view unknown_after_commands;
  std::string_view unknown_after_names;
};

}  // namespace wolfev
