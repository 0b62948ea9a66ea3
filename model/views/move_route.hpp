#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "model/bit_field.hpp"
#include "model/command.hpp"
#include "model/views/character.hpp"
#include "model/views/operand.hpp"

namespace wolfev {

/// A route step's code. The comments give the arguments.
enum class StepCode : std::uint8_t {
  move_down,
  move_left,
  move_right,
  move_up,
  move_down_left,
  move_down_right,
  move_up_left,
  move_up_right,
  face_down,
  face_left,
  face_right,
  face_up,
  face_down_left,
  face_down_right,
  face_up_left,
  face_up_right,
  move_randomly,
  approach_hero,
  flee_hero,
  step_forward,
  step_back,
  jump,  ///< right, down
  turn_right,
  turn_left,
  turn_either_way,
  face_randomly,
  face_hero,
  face_away,
  set_variable,        ///< address, value
  set_speed,           ///< value
  set_frequency,       ///< value
  set_animation_rate,  ///< value
  idle_animation_on,
  idle_animation_off,
  walk_animation_on,
  walk_animation_off,
  fixed_facing_on,
  fixed_facing_off,
  pass_through_on,
  pass_through_off,
  on_top_on,
  on_top_off,
  set_graphic = 44,  ///< record
  set_opacity,       ///< value
  play_sound,        ///< record
  wait,              ///< frames
  half_tile_steps,
  whole_tile_steps,
  pattern_1,
  pattern_2,
  pattern_3,
  approach_event,     ///< ID
  approach_position,  ///< X, Y
  add_to_variable,    ///< address, value
  pattern_4,
  pattern_5,
  set_height,      ///< value
  find_path = 61,  ///< X, Y
};

struct Step {
  StepCode code = StepCode::move_down;
  Operand first;
  Operand second;

  static Step of(const RouteStep& step) {
    const auto argument = [&](std::size_t index) {
      return Operand{index < step.ints.size() ? step.ints[index] : 0};
    };
    return {StepCode{step.code}, argument(0), argument(1)};
  }
};

/// 動作指定. Event code from editors before 3.276 has no steps.
struct MoveRoute {
  CharacterRef character;
  std::span<const RouteStep> steps;
  bool repeats = false;
  bool skips_blocked_steps = false;
  /// Yields until the route ends.
  bool waits = false;

  static MoveRoute of(const Command& command) {
    const Route route = command.route() != nullptr ? *command.route() : Route();
    const auto [repeats, skips, waits] = FlagRow<0, 3>::of(route.options);
    return {CharacterRef::numbered(command.int_at(0)), route.steps, repeats, skips, waits};
  }
};

}  // namespace wolfev
