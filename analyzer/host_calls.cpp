#include "analyzer/host_calls.hpp"

#include <array>
#include <variant>

#include "analyzer/game_data.hpp"
#include "model/views/database_access.hpp"
#include "model/views/files.hpp"
#include "model/views/move_route.hpp"
#include "model/views/picture.hpp"
#include "model/views/set_string.hpp"
#include "model/views/set_variable_plus.hpp"
#include "model/views/sound.hpp"

namespace wolfev {
namespace {

using wolf::PictureCommand;
using wolf::SoundCommand;

template <class Record>
void add(HostCall<Record>& call, std::string_view name, wolf::Number Record::* member,
         Operand value) {
  if (value.constant() != call.fixed.*member) call.numbers.push_back({name, member, value});
}

#define WOLFEV_ADD(member, value) add(call, #member, &decltype(call.fixed)::member, value)

Operand code_of(auto value) {
  return {static_cast<std::int32_t>(value)};
}

PictureCommand::Action action_of(const Picture& view) {
  using Action = PictureCommand::Action;
  if (view.action == Picture::Action::move) return Action::move;
  if (view.action == Picture::Action::erase) return Action::erase;
  if (view.action == Picture::Action::drop_delayed) return Action::drop_delayed;
  if (view.source == Picture::Source::text) return Action::show_text;
  return view.source >= Picture::Source::window ? Action::show_window : Action::show_file;
}

void add_appearance(HostCall<PictureCommand>& call, const Picture& view) {
  using Zoom = Picture::Zoom;
  WOLFEV_ADD(relative, code_of(view.relative));
  WOLFEV_ADD(x, view.position.x);
  WOLFEV_ADD(y, view.position.y);
  WOLFEV_ADD(pattern, view.pattern);
  WOLFEV_ADD(opacity, view.opacity);
  if (view.blend != Picture::Blend::unchanged) WOLFEV_ADD(blend, code_of(view.blend));
  WOLFEV_ADD(angle, view.angle);
  if (view.zoom_mode != Zoom::unchanged) {
    if (view.zoom_mode != Zoom::height_only) WOLFEV_ADD(width_zoom, view.zoom);
    if (view.zoom_mode != Zoom::width_only) {
      WOLFEV_ADD(height_zoom, view.zoom_mode == Zoom::separate ? view.height_zoom : view.zoom);
    }
  }
  if (view.color) {
    const auto& [red, green, blue] = *view.color;
    WOLFEV_ADD(red, red);
    WOLFEV_ADD(green, green);
    WOLFEV_ADD(blue, blue);
  }
  if (!view.corners) return;
  const auto& [top_right, bottom_left, bottom_right] = *view.corners;
  WOLFEV_ADD(top_right_x, top_right.x);
  WOLFEV_ADD(top_right_y, top_right.y);
  WOLFEV_ADD(bottom_left_x, bottom_left.x);
  WOLFEV_ADD(bottom_left_y, bottom_left.y);
  WOLFEV_ADD(bottom_right_x, bottom_right.x);
  WOLFEV_ADD(bottom_right_y, bottom_right.y);
}

/// As on a number pad.
std::vector<wolf::Number> direction_codes(KeyInput::Directions directions) {
  using enum KeyInput::Directions;
  switch (directions) {
    case four_way: return {2, 4, 6, 8};
    case eight_way: return {1, 2, 3, 4, 6, 7, 8, 9};
    case up: return {8};
    case down: return {2};
    case left: return {4};
    case right: return {6};
    case vertical: return {2, 8};
    case horizontal: return {4, 6};
    default: return {};
  }
}

bool takes_a_frame(const Command& command) {
  switch (command.code()) {
    case Code::transfer:
    case Code::run_transition:
    case Code::wait_for_routes: return true;
    case Code::move_route: return MoveRoute::of(command).waits;
    default: return false;
  }
}

/// Commands that are modelled in part are named with the part that is not.
Message name_for(const Command& command) {
  const std::optional<Phrase> name = name_of(command.code());
  if (!name) return message("command {}", "コマンド {}", static_cast<int>(command.code()));
  if (command.code() == Code::set_variable_plus) {
    constexpr std::array<Phrase, 5> subjects{{{"an unknown subject", "不明な種類"},
                                              {"a character", "キャラ"},
                                              {"a position", "位置"},
                                              {"the game", "その他"},
                                              {"a picture", "ピクチャ"}}};
    return message("{} about {}", "{}（{}）", *name,
                   subjects[SetVariablePlus::of(command).query.index()]);
  }
  if (command.code() == Code::set_string) {
    const StringOperation operation = SetString::of(command).operation;
    if (operation == StringOperation::hidden_command) {
      return message("{} with a hidden code", "{}（隠しコード実行）", *name);
    }
  } else if (command.code() != Code::set_variable) {
    return message(*name);
  }
  return message("{} with an operation that this version of the engine lacks",
                 "{}（このバージョンにない演算）", *name);
}

bool is_known(const SetString& view, Engine engine) {
  if (view.source > StringSource::keyboard) return false;
  if (view.operation <= StringOperation::keep_after) return true;
  if (view.operation == StringOperation::cut_last_character ||
      view.operation == StringOperation::strip_codes) {
    return engine != Engine::v2;
  }
  return view.operation >= StringOperation::cut_before &&
         view.operation <= StringOperation::regex_extract && engine == Engine::v3_5;
}

}  // namespace

HostCall<PictureCommand> picture_call(const Command& command) {
  const Picture view = Picture::of(command);
  HostCall<PictureCommand> call{{.action = action_of(view)}};
  WOLFEV_ADD(number, view.number);
  if (view.last) WOLFEV_ADD(last, *view.last);
  WOLFEV_ADD(frames, view.duration);
  WOLFEV_ADD(delay, view.delay);
  if (view.action == Picture::Action::show) {
    call.text = view.content;
    WOLFEV_ADD(width, view.size.x);
    WOLFEV_ADD(height, view.size.y);
    WOLFEV_ADD(anchor, code_of(view.anchor));
    WOLFEV_ADD(scrolls_with_map, code_of(view.scrolls_with_map));
  }
  if (view.action <= Picture::Action::move) add_appearance(call, view);
  return call;
}

HostCall<SoundCommand> sound_call(const Command& command) {
  const Sound view = Sound::of(command);
  HostCall<SoundCommand> call{
      {static_cast<SoundCommand::Action>(view.action), static_cast<SoundCommand::Kind>(view.kind)}};
  if (view.source != Sound::Source::file) WOLFEV_ADD(record, view.record);
  WOLFEV_ADD(frames, view.frames);
  WOLFEV_ADD(start, view.start);
  if (view.source != Sound::Source::file) return call;
  call.text = {.text = view.file};
  WOLFEV_ADD(volume, view.volume);
  WOLFEV_ADD(pitch, view.pitch);
  WOLFEV_ADD(loop_point, view.loop_point);
  return call;
}

#undef WOLFEV_ADD

wolf::KeyRequest key_request(const KeyInput& input) {
  wolf::KeyRequest request{.device = static_cast<wolf::KeyRequest::Device>(input.device),
                           .waits = input.waits};
  if (input.device != KeyInput::Device::basic) return request;
  request.codes = direction_codes(input.directions);
  constexpr wolf::Number confirm_code = 10;
  wolf::Number code = confirm_code;
  for (const bool accepted : input.buttons) {
    if (accepted) request.codes.push_back(code);
    ++code;
  }
  return request;
}

UnmodelledCall unmodelled_call(const Command& command, const FastPath& fast_path) {
  auto [english, japanese] = name_for(command);
  UnmodelledCall call{{std::move(english), std::move(japanese)}, {}, takes_a_frame(command)};
  if (command.code() == Code::read_from_save) call.emptied = SaveAccess::of(command).value.value;
  for (const std::int32_t value : command.ints()) {
    call.numbers.push_back({.value = value, .literal = !fast_path.is_plain(value)});
  }
  return call;
}

bool is_modelled(const Command& command, Engine engine) {
  switch (command.code()) {
    case Code::set_variable: {
      const SetVariable view = SetVariable::of(command);
      return wolf::Calculation{.assignment = view.assignment, .op = view.op}.is_known_to(
          version_of(engine));
    }
    case Code::set_string: return is_known(SetString::of(command), engine);
    case Code::database: return DatabaseAccess::of(command).database <= DatabaseKind::user;
    case Code::xy_array: {
      const DatabaseAccess view = DatabaseAccess::of(command);
      return engine == Engine::v3_5 && view.form < DatabaseAccess::Form::identify_type &&
             !view.text;
    }
    case Code::picture: return Picture::of(command).action <= Picture::Action::drop_delayed;
    case Code::sound: {
      const Sound view = Sound::of(command);
      return view.action <= Sound::Action::release_all && view.kind <= Sound::Kind::effect;
    }
    case Code::key_input: return KeyInput::of(command).device <= KeyInput::Device::mouse;
    case Code::blank:
    case Code::checkpoint:
    case Code::comment:
    case Code::show_message:
    case Code::debug_text:
    case Code::clear_debug_text:
    case Code::set_variable_plus:
    case Code::break_loop:
    case Code::continue_loop:
    case Code::end_event:
    case Code::return_to_title:
    case Code::quit_game:
    case Code::wait:
    case Code::call_by_id:
    case Code::call_by_name:
    case Code::reserve_event:
    case Code::label:
    case Code::jump:
    case Code::download: return true;
    default: return command.role() != Role::statement;
  }
}

}  // namespace wolfev
