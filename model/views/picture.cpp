#include "model/views/picture.hpp"

#include "model/bit_field.hpp"

namespace wolfev {
namespace {

using ActionField = BitField<Picture::Action, 0, 4>;
using SourceField = BitField<Picture::Source, 4, 4>;
using BlendField = BitField<Picture::Blend, 8, 4>;
using AnchorField = BitField<Picture::Anchor, 12, 4>;
using Relative = Flag<16>;
using ZoomField = BitField<Picture::Zoom, 20, 4>;
using Ranged = Flag<24>;
using Scrolls = Flag<25>;
using FreeTransform = Flag<26>;

using KeepsColor = Flag<24>;

constexpr std::int32_t full_color = 100;

void read_appearance(const Command& command, Picture& view) {
  const std::int32_t flags = command.int_at(0);
  const auto point = [&](std::size_t x) {
    return Point{{command.int_at(x)}, {command.int_at(x + 1)}};
  };
  view.source = SourceField::of(flags);
  const bool from_variable = view.source == Picture::Source::file_variable ||
                             view.source == Picture::Source::window_variable;
  view.content = {!from_variable, command.string_at(0), command.int_at(11)};
  view.size = point(3);
  view.anchor = AnchorField::of(flags);
  view.scrolls_with_map = Scrolls::of(flags);
  view.position = point(7);
  view.relative = Relative::of(flags);
  if (FreeTransform::of(flags)) view.corners = {point(19), point(21), point(23)};
  view.pattern = {command.int_at(5)};
  view.opacity = {command.int_at(6)};
  view.blend = BlendField::of(flags);
  view.angle = {command.int_at(10)};
  view.zoom_mode = ZoomField::of(flags);
  view.zoom = {command.int_at(9)};
  view.height_zoom = {command.int_at(18)};
  if (KeepsColor::of(command.int_at(12))) return;
  const auto channel = [&](std::size_t at) { return Operand{command.int_at(at, full_color)}; };
  view.color = {channel(15), channel(16), channel(17)};
}

}  // namespace

Picture Picture::of(const Command& command) {
  const std::int32_t flags = command.int_at(0);
  Picture view{.action = ActionField::of(flags), .number = {command.int_at(1)}};
  const auto read_range = [&](std::size_t last) {
    if (Ranged::of(flags)) view.last = Operand{command.int_at(last)};
  };
  if (view.action == Action::drop_delayed) {
    read_range(2);
    return view;
  }
  const bool erases = view.action == Action::erase;
  view.duration = {command.int_at(2)};
  view.delay = {command.int_at(erases ? 3 : 13)};
  read_range(erases ? 5 : 14);
  if (!erases) read_appearance(command, view);
  return view;
}

Command PictureMove::encode(Storage& storage) const {
  const bool keeps_zoom = zoom == Picture::unchanged;
  const std::int32_t flags =
      ActionField::with(Picture::Action::move) | BlendField::with(Picture::Blend::unchanged) |
      Relative::with(!position) |
      ZoomField::with(keeps_zoom ? Picture::Zoom::unchanged : Picture::Zoom::uniform);
  const auto [x, y] = position.value_or(Point());
  return new_command(storage, Code::picture,
                     {flags, number.value, 0, 0, 0, Picture::unchanged.value, opacity.value,
                      x.value, y.value, zoom.value, angle.value, 0, KeepsColor::with(true)});
}

}  // namespace wolfev
