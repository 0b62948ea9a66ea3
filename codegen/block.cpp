#include "codegen/block.hpp"

#include <iterator>
#include <utility>

#include "model/views/control.hpp"

namespace wolfev {
namespace {

/// Takes statements from the front of `lines`, up to a marker or an end that is not theirs.
Block take_block(std::span<const Command>& lines) {
  const auto take = [&] { return std::exchange(lines, lines.subspan(1)).front(); };
  const auto take_body = [&](std::optional<Command> marker) {
    Body body{marker, take_block(lines)};
    if (!body.block.empty() && body.block.back().code() == Code::blank) body.block.pop_back();
    return body;
  };
  Block block;
  while (!lines.empty()) {
    const Role role = lines.front().role();
    if (role != Role::statement && role != Role::loop && role != Role::branch) break;
    Statement& statement = block.emplace_back(Statement{take()});
    if (role == Role::statement) continue;
    if (role == Role::loop) statement.bodies.push_back(take_body(std::nullopt));
    while (lines.front().role() == Role::arm) statement.bodies.push_back(take_body(take()));
    take();
  }
  return block;
}

void append_lines(std::vector<Command>& lines, const Block& block, Blanks blanks, int indent) {
  for (const Statement& statement : block) {
    lines.push_back(statement.command.at_indent(indent));
    for (const Body& body : statement.bodies) {
      if (body.marker) lines.push_back(body.marker->at_indent(indent));
      append_lines(lines, body.block, blanks, indent + 1);
      if (blanks == Blanks::closing) lines.emplace_back(Code::blank, indent + 1);
    }
    if (statement.is_loop()) lines.emplace_back(Code::loop_end, indent);
    if (statement.is_branch()) lines.emplace_back(Code::branch_end, indent);
  }
}

}  // namespace

Statement new_loop(Storage& storage, Operand count, Block body) {
  Statement loop{CountedLoop{count}.encode(storage)};
  loop.bodies.push_back({std::nullopt, std::move(body)});
  return loop;
}

Statement new_condition(Storage& storage, std::vector<TestedArm> arms, Block otherwise) {
  if (arms.size() > most_tests) {
    const auto rest = arms.begin() + most_tests;
    Statement nested = new_condition(
        storage, {std::move_iterator(rest), std::move_iterator(arms.end())}, std::move(otherwise));
    arms.erase(rest, arms.end());
    otherwise = {};
    otherwise.push_back(std::move(nested));
  }
  const std::optional<Comparison> opposite = negated(arms.back().test.comparison);
  if (arms.back().block.empty() && !otherwise.empty() && opposite) {
    arms.back().test.comparison = *opposite;
    arms.back().block.swap(otherwise);
  }
  NumberCondition condition{.has_else = !otherwise.empty()};
  std::vector<Body> bodies;
  for (TestedArm& arm : arms) {
    condition.tests.push_back(arm.test);
    const auto number = static_cast<std::int32_t>(condition.tests.size());
    bodies.push_back({Arm{number}.encode(storage), std::move(arm.block)});
  }
  if (condition.has_else) bodies.push_back({Arm{0}.encode(storage), std::move(otherwise)});
  return {condition.encode(storage), std::move(bodies)};
}

SetVariable assign_constant(std::int32_t target, Assignment assignment, std::int32_t value) {
  if (!is_address(value)) return {{target}, assignment, {value}};
  return {{target}, assignment, {0}, Operator::subtract, {-value}};
}

Block parse_block(std::span<const Command> lines) {
  return take_block(lines);
}

std::vector<Command> flatten(const Block& block, Blanks blanks, int indent) {
  std::vector<Command> lines;
  append_lines(lines, block, blanks, indent);
  return lines;
}

}  // namespace wolfev
