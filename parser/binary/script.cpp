#include "parser/binary/script.hpp"

namespace wolfev::binary {
namespace {

constexpr std::size_t least_command_size = 8;
constexpr std::size_t least_step_size = 3;

void transfer_route_settings(auto& io, auto& route) {
  auto& movement = route.movement;
  io.fields(movement.animation_speed, movement.speed, movement.frequency, movement.type,
            movement.character_options, route.options);
}

const Attachments* read_attachments(ByteReader& in, const BinaryLayout& layout) {
  bool has_route = false;
  in.choice(has_route, 0, 1);
  Attachments attachments;
  if (has_route) transfer(in, attachments.route.emplace());
  if (layout.extended) attachments.extension = in.take(in.byte());
  return has_route || !attachments.extension.empty() ? in.storage().keep(attachments) : nullptr;
}

Command read_command(ByteReader& in, const BinaryLayout& layout) {
  const std::size_t code_and_ints = in.byte();
  if (code_and_ints == 0) {
    in.fail(message("a command has no code", "コマンドの種類が書かれていません"),
            in.position() - 1);
  }
  const Code code{in.integer()};
  const std::span<const std::int32_t> ints = in.integers(code_and_ints - 1);
  const int indent = in.byte();
  const std::span<std::string_view> strings = in.storage().allocate<std::string_view>(in.byte());
  for (std::string_view& text : strings) text = in.string();
  return {code, indent, ints, strings, read_attachments(in, layout)};
}

void write_command(ByteWriter& out, const Command& command, const BinaryLayout& layout) {
  out.byte(command.ints().size() + 1);
  out.field(static_cast<std::int32_t>(command.code()));
  out.integers(command.ints());
  out.field(static_cast<std::uint8_t>(command.indent()));
  out.byte(command.strings().size());
  for (const std::string_view text : command.strings()) out.field(text);
  out.choice(command.route() != nullptr, 0, 1);
  if (command.route() != nullptr) transfer(out, *command.route());
  if (layout.extended) {
    out.byte(command.extension().size());
    out.put(command.extension());
  }
}

}  // namespace

[[gnu::flatten]] void transfer(ByteReader& in, Script& script, const BinaryLayout& layout) {
  const std::size_t count = in.count(least_command_size);
  script.commands.reserve(count);
  for (std::size_t i = 0; i < count; ++i) script.commands.push_back(read_command(in, layout));
}

void transfer(ByteWriter& out, const Script& script, const BinaryLayout& layout) {
  out.count(script.commands.size());
  for (const Command& command : script.commands) write_command(out, command, layout);
}

void transfer(ByteReader& in, Route& route) {
  transfer_route_settings(in, route);
  const std::span<RouteStep> steps = in.storage().allocate<RouteStep>(in.count(least_step_size));
  for (RouteStep& step : steps) {
    step.code = in.byte();
    step.ints = in.integers(in.byte());
    step.trailer = in.take(in.byte());
  }
  route.steps = steps;
}

void transfer(ByteWriter& out, const Route& route) {
  transfer_route_settings(out, route);
  out.count(route.steps.size());
  for (const RouteStep& step : route.steps) {
    out.field(step.code);
    out.byte(step.ints.size());
    out.integers(step.ints);
    out.byte(step.trailer.size());
    out.put(step.trailer);
  }
}

}  // namespace wolfev::binary
